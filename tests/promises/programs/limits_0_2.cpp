// A game that tells the limits of version 0.2 apart. It is frozen: see CONTRIBUTING.md.
#include <harrier/harrier.hpp>

#include "expect.h"

int main() {
    using harrier::Status;
    EXPECT(harrier::Level::build({.grid = {65537, 1}}).status == Status::too_many_cells);
    for (const Status status : {Status::too_many_corners, Status::too_many_links, Status::too_many_crossings,
                                Status::too_many_nodes, Status::too_many_cuts}) {
        EXPECT(harrier::describe(status) != harrier::describe(Status::too_many_cells));
    }
}
