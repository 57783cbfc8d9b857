#pragma once

#include <harrier/harrier.h>
#include <harrier/harrier.hpp>

#include <algorithm>
#include <cstring>
#include <new>
#include <type_traits>

// What the generated calls are made of. `read` and `write` convert one value from and to C. `load` and
// `store` do so through a caller's pointer, which may be null, or lead to a struct of an earlier release.
namespace harrier::capi {

/// Keeps the first failure of one call.
class Call {
public:
    void fail(hr_status status) {
        if (ok()) status_ = status;
    }
    void report(Status status) { fail(static_cast<hr_status>(status)); }
    bool require(const void* pointer) {
        if (pointer == nullptr) fail(HR_NULL_POINTER);
        return pointer != nullptr;
    }

    [[nodiscard]] bool ok() const { return status_ == HR_OK; }
    [[nodiscard]] hr_status status() const { return status_; }

private:
    hr_status status_ = HR_OK;
};

template <class Body>
hr_status guarded(const Body& body) {
    Call call;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        body(call);
    } catch (const std::bad_alloc&) {
        return HR_OUT_OF_MEMORY;
    } catch (...) {
        return HR_EXCEPTION;
    }
#else
    body(call);
#endif
    return call.status();
}

// Single values

template <class Enum>
constexpr int largest = 0;

/// A number that no enumerator has stays one, though the enum is narrower.
template <class Enum>
Enum to_enum(std::int32_t number) {
    return static_cast<Enum>(number >= 0 && number <= UINT8_MAX ? number : UINT8_MAX);
}

template <class From, class To, class = std::enable_if_t<std::is_arithmetic_v<From>>>
void read(Call& call, From from, To& to) {
    if constexpr (std::is_enum_v<To>) {
        if (from < 0 || from > largest<To>) return call.report(Status::invalid_option);
    } else if constexpr (std::is_same_v<To, std::uint16_t>) {
        if (from > UINT16_MAX) return call.report(Status::invalid_number);
    }
    if constexpr (std::is_class_v<To>) {
        to.value = from;
    } else {
        to = static_cast<To>(from);
    }
}

template <class From, class To, class = std::enable_if_t<std::is_arithmetic_v<To>>>
void write(Call& /*call*/, From from, To& to) {
    if constexpr (std::is_class_v<From>) {
        to = from.value;
    } else {
        to = static_cast<To>(from);
    }
}

inline void read(Call& /*call*/, hr_vec3 from, Vec3& to) { to = {from.x, from.y, from.z}; }
inline void write(Call& /*call*/, Vec3 from, hr_vec3& to) { to = {from.x, from.y, from.z}; }
inline void read(Call& /*call*/, const char* from, std::string& to) { to = from != nullptr ? from : ""; }
inline void write(Call& /*call*/, const char* from, const char*& to) { to = from; }

void read(Call& call, const hr_outline& from, Outline& to);
void read(Call& call, const hr_sight& from, Sight& to);
void write(Call& call, const Sight& from, hr_sight& to);
void read(Call& call, const hr_parallel_for& from, ParallelFor& to);
void write(Call& call, const ParallelFor& from, hr_parallel_for& to);
void read(Call& call, const hr_order_function& from, OrderFunction& to);

template <class Handle, class Object>
void read_object(Call& /*call*/, const Handle* from, Object& to) {
    if (from != nullptr) to = from->value;
}

// Structs that may grow

template <class C, class = void>
constexpr bool is_growable = false;
template <class C>
constexpr bool is_growable<C, std::void_t<decltype(C::size)>> = true;

/// An earlier release's struct may be less aligned than the present one, so it is only ever copied as bytes.
inline void copy_bytes(void* to, const void* from, std::size_t size) { std::memcpy(to, from, size); }

inline std::uint32_t size_of(const void* growable) {
    std::uint32_t size = 0;
    copy_bytes(&size, growable, sizeof size);
    return size;
}

/// The size of a struct in the first release that had it.
template <class C>
constexpr std::size_t first_size = sizeof(C);

template <class C>
bool check_size(Call& call, std::size_t size) {
    // No release's struct ends within a field.
    const bool is_short = size < first_size<C> || (size < sizeof(C) && size % sizeof(std::uint32_t) != 0);
    if (is_short) call.fail(HR_SHORT_STRUCT);
    if (size > sizeof(C)) call.fail(HR_LONG_STRUCT);
    return !is_short && size <= sizeof(C);
}

template <class Native, class C>
C defaults() {
    Call call;
    C value{};
    value.size = sizeof value;
    write(call, Native{}, value);
    return value;
}

template <class Native, class C>
hr_status initialize(C* value, std::size_t size) {
    return guarded([&](Call& call) {
        if (!call.require(value) || !check_size<C>(call, size)) return;
        C whole = defaults<Native, C>();
        whole.size = static_cast<std::uint32_t>(size);
        copy_bytes(value, &whole, size);
    });
}

template <class C, class Native>
void load(Call& call, const C* from, Native& to) {
    if (!call.require(from)) return;
    if constexpr (is_growable<C>) {
        if (!check_size<C>(call, size_of(from))) return;
        if (size_of(from) < sizeof(C)) {
            C whole = defaults<Native, C>();
            copy_bytes(&whole, from, size_of(from));
            return read(call, whole, to);
        }
    }
    read(call, *from, to);
}

/// Checks a place for an answer before the call changes anything.
template <class C>
void prepare(Call& call, C* result) {
    if (!call.require(result)) return;
    if constexpr (is_growable<C>) {
        check_size<C>(call, size_of(result));
    } else if constexpr (std::is_same_v<C, hr_buffer>) {
        result->count = 0;
    } else if constexpr (std::is_pointer_v<C> || std::is_same_v<C, hr_sight> ||
                         std::is_same_v<C, hr_parallel_for>) {
        *result = {};  // So that it can be destroyed after a failure too.
    }
}

template <class Native, class C>
void store(Call& call, const Native& from, C* to) {
    if constexpr (is_growable<C>) {
        C whole{};
        copy_bytes(&whole, to, size_of(to));
        write(call, from, whole);
        copy_bytes(to, &whole, whole.size);
    } else {
        write(call, from, *to);
    }
}

template <class Handle>
hr_status copy(const Handle* object, Handle** result) {
    return guarded([&](Call& call) {
        prepare(call, result);
        if (call.require(object) && call.ok()) *result = new Handle(*object);
    });
}

// Lists

/// No list that the library takes is nearly so long, so this is a negative count or one never set.
inline constexpr std::size_t longest_list = INT32_MAX;

inline bool check_list(Call& call, const void* items, std::size_t count) {
    if (count > longest_list) call.report(Status::too_large);
    return count > 0 && count <= longest_list && call.require(items);
}

template <class C, class Native>
void read_list(Call& call, const C* items, std::size_t count, std::vector<Native>& to) {
    if (!check_list(call, items, count)) return;
    std::size_t stride = sizeof(C);
    if constexpr (is_growable<C>) stride = size_of(items);
    const auto* bytes = reinterpret_cast<const char*>(items);
    for (std::size_t i = 0; i < count && call.ok(); ++i) {
        load(call, reinterpret_cast<const C*>(bytes + i * stride), to.emplace_back());
    }
}

/// Spans are of numbers or vectors, which lie alike in both languages.
template <class C, class Native>
void read_list(Call& call, C* items, std::size_t count, std::span<Native>& to) {
    static_assert(sizeof(C) == sizeof(Native) && !is_growable<C>);
    if (check_list(call, items, count)) to = {reinterpret_cast<Native*>(items), count};
}

template <class Native, class C>
void write_view(std::span<Native> from, C*& items, std::size_t& count) {
    items = reinterpret_cast<C*>(from.data());
    count = from.size();
}

/// How many of a list's items to write to a buffer.
template <class C>
std::size_t make_room(Call& call, std::size_t count, hr_buffer& buffer) {
    buffer.count = count;
    if (buffer.items == nullptr && buffer.capacity == 0) return 0;
    if (!call.require(buffer.items) || !check_size<C>(call, buffer.item_size)) return 0;
    if (count > buffer.capacity) call.fail(HR_BUFFER_TOO_SMALL);
    return std::min(count, buffer.capacity);
}

template <class C, class List>
void fill(Call& call, const List& list, hr_buffer& buffer) {
    constexpr bool is_text = std::is_same_v<C, char>;
    const std::size_t count = make_room<C>(call, list.size() + (is_text ? 1 : 0), buffer);
    auto* const bytes = static_cast<char*>(buffer.items);
    const std::size_t stride = is_growable<C> ? buffer.item_size : sizeof(C);
    for (std::size_t i = 0; i < count; ++i) {
        C item{};
        if constexpr (is_growable<C>) item.size = static_cast<std::uint32_t>(stride);
        if (!is_text || i + 1 < count) write(call, list[i], item);
        std::memcpy(bytes + i * stride, &item, stride);
    }
}

void fill_outlines(Call& call, const std::vector<Outline>& outlines, hr_buffer& points, hr_buffer& sizes);

}  // namespace harrier::capi
