#pragma once

#include <iosfwd>

#include "core/jobs/gpu_workers.h"

namespace immunoslide {

/// Runs jobs until `commands` ends, as it does when the parent process dies. Each message is one line of JSON.
///
/// In:  {"run": spec}, only while idle; {"cancel": true}; {"paused": true or false}.
/// Out: {"ready": {device, precision}}, once; then for each job any of {"progress": {stage, fraction}},
///      {"block": block, "fingerprint": text}, {"result": folder} and {"point": {curve, step, value}}; then
///      {"end": "done", "cancelled" or "failed", "message": text}, with a training's "summary" if it has one.
void serveJobs(std::istream& commands, std::ostream& events, const Backend& backend, const Gpus& gpus);

}  // namespace immunoslide
