#pragma once

#include "document.hpp"

namespace harrier::io::detail {

/// The `count` global tile ids in `data`, in the encoding and compression that its layer states.
std::vector<std::uint32_t> decode_cells(const Node& data, const Node& layer, std::size_t count);

}  // namespace harrier::io::detail
