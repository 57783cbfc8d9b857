// The parts of the C API that are not generated: callbacks, outlines and the statuses that only C has.
#include "capi/convert.hpp"

namespace harrier::capi {
namespace {

using Task = std::function<void(int)>;

// A callback that the library made has one of these as its function, and the C++ callback as its context.
hr_bool run_own_sight(void* context, const hr_vec3* from, const hr_vec3* to) {
    hr_bool sees = 0;
    guarded([&](Call& call) {
        if (!call.require(context) || !call.require(from) || !call.require(to)) return;
        sees = (*static_cast<const Sight*>(context))({from->x, from->y, from->z}, {to->x, to->y, to->z});
    });
    return sees;
}

void run_own_parallel_for(void* context, std::int32_t count, hr_task task, void* task_context) {
    guarded([&](Call& call) {
        if (!call.require(context) || task == nullptr) return;
        (*static_cast<const ParallelFor*>(context))(count, [&](int index) { task(task_context, index); });
    });
}

void run_task(void* task, std::int32_t index) { (*static_cast<const Task*>(task))(index); }

struct Words {
    const char* name;
    const char* cause;
};

Words words_for(hr_status status) {
    switch (status) {
        case HR_NULL_POINTER: return {"null_pointer", "a pointer that is needed is null"};
        case HR_SHORT_STRUCT:
            return {"short_struct", "a struct's size or a buffer's item size is too small; was init called?"};
        case HR_LONG_STRUCT:
            return {"long_struct",
                    "a struct's size or a buffer's item size is too large; was init called, and is the "
                    "library as new as its header?"};
        case HR_BUFFER_TOO_SMALL:
            return {"buffer_too_small",
                    "a list does not fit its buffer, whose count is now the length needed"};
        case HR_OUT_OF_MEMORY: return {"out_of_memory", "there is not enough memory"};
        case HR_EXCEPTION: return {"exception", "a C++ exception ended the call, such as a callback's"};
        default: return {name(to_enum<Status>(status)), describe(to_enum<Status>(status))};
    }
}

}  // namespace

void read(Call& call, const hr_outline& from, Outline& to) { read_list(call, from.points, from.count, to); }

void fill_outlines(Call& call, const std::vector<Outline>& outlines, hr_buffer& points, hr_buffer& sizes) {
    std::vector<Vec3> all_points;
    std::vector<std::size_t> all_sizes;
    for (const Outline& outline : outlines) {
        all_points.insert(all_points.end(), outline.begin(), outline.end());
        all_sizes.push_back(outline.size());
    }
    fill<hr_vec3>(call, all_points, points);
    fill<std::uint32_t>(call, all_sizes, sizes);
}

void read(Call& /*call*/, const hr_sight& from, Sight& to) {
    if (from.function == run_own_sight) {
        to = *static_cast<const Sight*>(from.context);
    } else if (from.function != nullptr) {
        to = [from](Vec3 a, Vec3 b) {
            const hr_vec3 start{a.x, a.y, a.z};
            const hr_vec3 end{b.x, b.y, b.z};
            return from.function(from.context, &start, &end) != 0;
        };
    }
}

void read(Call& /*call*/, const hr_parallel_for& from, ParallelFor& to) {
    if (from.function == run_own_parallel_for) {
        to = *static_cast<const ParallelFor*>(from.context);
    } else if (from.function != nullptr) {
        to = [from](int count, const Task& task) {
            from.function(from.context, count, run_task, const_cast<Task*>(&task));
        };
    }
}

void write(Call& call, const Sight& from, hr_sight& to) {
    if (call.ok()) to = {run_own_sight, new Sight(from)};
}

void write(Call& /*call*/, const ParallelFor& from, hr_parallel_for& to) {
    to = {run_own_parallel_for, new ParallelFor(from)};
}

}  // namespace harrier::capi

using namespace harrier::capi;

const char* hr_version(void) { return harrier::version(); }

const char* hr_status_name(hr_status status) { return words_for(status).name; }

const char* hr_status_describe(hr_status status) { return words_for(status).cause; }

void hr_sight_release(hr_sight* sight) {
    if (sight == nullptr || sight->function != run_own_sight) return;
    delete static_cast<harrier::Sight*>(sight->context);
    *sight = {};
}

void hr_parallel_for_release(hr_parallel_for* parallel_for) {
    if (parallel_for == nullptr || parallel_for->function != run_own_parallel_for) return;
    delete static_cast<harrier::ParallelFor*>(parallel_for->context);
    *parallel_for = {};
}
