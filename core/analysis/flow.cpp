#include "core/analysis/flow.h"

#include <algorithm>

namespace immunoslide {

std::size_t Flow::count(FlowStep::Kind kind) const {
    std::size_t patients = 0;
    for (const FlowStep& step : steps) {
        patients += step.kind == kind ? step.ids.size() : 0;
    }
    return patients;
}

void Flow::add(FlowStep::Kind kind, const std::string& reason, const std::string& id) {
    auto step = std::ranges::find(steps, reason, &FlowStep::reason);
    if (step == steps.end()) {
        step =
            steps.insert(std::ranges::upper_bound(steps, kind, {}, &FlowStep::kind), {.kind = kind, .reason = reason});
    }
    step->ids.push_back(id);
}

}  // namespace immunoslide
