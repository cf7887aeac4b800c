#pragma once

#include <memory>
#include <string>

#include "core/base/errors.h"
#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Stage 2 kept no model. The message explains it in plain words.
class NoUsableModel : public InputError {
public:
    NoUsableModel(const std::string& explanation, Json summary)
        : InputError("{}", explanation), summary_(std::make_shared<Json>(std::move(summary))) {}

    /// As trainAipco's, with `cutoff` and the test's figures null, and `test_patients` empty.
    [[nodiscard]] const Json& summary() const { return *summary_; }

private:
    std::shared_ptr<const Json> summary_;
};

/// Runs all three stages, sets the cut-off, tests, and writes the model. Throws InputError or NoUsableModel.
///
/// In the summary, an unknown number is null and an interval is [lower, upper], at 95%. The model's card holds:
/// - `preset`, `seed`, `encoder`, `endpoint`, `threshold_months`, `indication`, `mpp`, `window`, `views`
/// - `patients` {`train`, `cutoff`, `test`}, `excluded_patients`, `untaught_patients`: counts
/// - `flow[]` {`step`, `excluded`, `patients`}: the table's patients, then each reason and how many it leaves
/// - `models[]` {`validation_auc`, `kept`, `chance`, `recall[]`, `precision[]`}: stage 1, on held-out patients. A curve
///   has a point for each distinct score, from the highest down; `chance` is the precision of a random ranking.
/// - `kept_models`, `kept_by_chance`, `cutoff`, `test_auc`, `test_auc_ci`
/// - `hazard_ratio` {`os`, `pfs`}: each {`hr`, `ci`, `p`} of AIPCO+ against AIPCO- in the test patients, or null
/// - `shuffled_control` {`kept_models`, `kept_by_chance`, `test_auc`, `test_auc_ci`, `passed`}, or null if not asked
///   for. It passes if no model is kept or the interval covers 0.5; `passed` is null with no test AUC to judge by.
///   Training and test labels are both shuffled; `true_label_auc` is that model's against the test patients' own.
/// - `remarks[]`: sentences that the reader of these figures should see
///
/// These describe patients or this run, and are only returned:
/// - `stages[]` {`development_stage` 1 to 3, `group`, `n`, `median_os`, `median_os_ci`}; null is "not reached"
/// - `test_patients[]` {`patient`, `arm`, `score`, `positive`, `benefit`, `os`, `pfs`}: the last two are
///   {`months`, `event`} or null. Those with no label are here, and count for survival but not for the AUC.
/// - `excluded[]` {`patient`, `reason`}, `untaught[]` (ids)
/// - `seconds` {`selecting`, `encoding`, `stages`}, `sampled_patches`, `encoded_patches` (views that were not cached)
///
/// - `synthetic`, and `curves` {NAME: [[step, value]]}: the live ones, which are "Stage 1 loss/Mean of the models" and
///   "Stage 3 loss/Student"
///
/// With `checkOnly` it returns {`check`}, as checkAipcoTraining states it.
Json trainAipco(const TrainingSpec& spec, const Backend& backend, const Progress& progress);

}  // namespace immunoslide
