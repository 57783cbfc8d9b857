// What JavaScript needs beside the C API: a way to be called as a sight.
#include <harrier/harrier.h>

#include <emscripten.h>

extern "C" {

__attribute__((import_module("harrier"), import_name("sees"))) hr_bool js_sees(const hr_vec3* from,
                                                                               const hr_vec3* to);

EMSCRIPTEN_KEEPALIVE decltype(hr_sight::function) js_sight_function() {
    return [](void* /*context*/, const hr_vec3* from, const hr_vec3* to) { return js_sees(from, to); };
}
}
