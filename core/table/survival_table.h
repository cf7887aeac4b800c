#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/table/cohort_table.h"

namespace immunoslide {

struct SurvivalColumns {
    std::string time;
    std::string status;
    /// The status that means an event or, if `valueMeansCensored`, that there was none.
    std::string value;
    bool valueMeansCensored = false;
    /// Empty for one group, named "All".
    std::string group;
};

struct FollowUpGroup {
    std::string name;
    /// In the table's own unit of time.
    std::vector<FollowUp> followUps;
};

struct SurvivalTable {
    /// Sorted by name, and none is empty.
    std::vector<FollowUpGroup> groups;
    /// Rows with no time, status or group.
    std::size_t excluded = 0;
};

/// Throws InputError, also if the stated value cannot tell events from censoring or no row is complete.
[[nodiscard]] SurvivalTable readSurvivalTable(const Path& path, const SurvivalColumns& columns);

}  // namespace immunoslide
