/* A game that tells the limits of version 0.2 apart. It is frozen: see CONTRIBUTING.md. */
#include <harrier/harrier.h>

#include <string.h>

#include "expect.h"

int main(void) {
    EXPECT(strcmp(hr_status_name(HR_TOO_MANY_CELLS), "too_many_cells") == 0);
    EXPECT(strcmp(hr_status_name(HR_TOO_MANY_CORNERS), "too_many_corners") == 0);
    EXPECT(strcmp(hr_status_name(HR_TOO_MANY_LINKS), "too_many_links") == 0);
    EXPECT(strcmp(hr_status_name(HR_TOO_MANY_CROSSINGS), "too_many_crossings") == 0);
    EXPECT(strcmp(hr_status_name(HR_TOO_MANY_NODES), "too_many_nodes") == 0);
    EXPECT(strcmp(hr_status_name(HR_TOO_MANY_CUTS), "too_many_cuts") == 0);
    return 0;
}
