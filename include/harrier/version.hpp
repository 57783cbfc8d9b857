#pragma once

namespace harrier {

/// The library's release, as "major.minor.patch". Worlds agree bit for bit within one release.
[[nodiscard]] const char* version();

}  // namespace harrier
