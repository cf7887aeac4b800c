#pragma once

#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Trains a region network on the raters' agreed regions and on unlabelled tissue, and writes it.
/// `spec.network` and `spec.compare` name any of acgan, vgg, vgg-ae, inception, inception-ae and vgg-small.
///
/// The summary, which the model's card also holds but for what names files or patients:
/// - network, preset, seed, steps, kept_step, seconds, seconds_per_step, started_from (a model's hash, or null)
/// - training_cells, validation_cells: {class: count}; unlabelled_patches; ignored_classes, annotation_remarks: [text]
/// - validation_accuracy: the mean of the classes' recalls, or null without validation slides
/// - confusion: {classes: [name], counts: [outlined class][predicted class]}, or null without validation slides
/// - curves: {"PLOT/LINE": [[step, value]]}
/// - samples: {class: PNG file in the model's folder, a row of generated patches}; empty unless an AC-GAN was trained
/// - comparison: null without validation slides, else
///   - reference: text that says what the networks are compared with; cutoff
///   - slides: [{patient, slide, readers: {rater: TPS}, median, variability, networks: {network: TPS or null}}]
///   - networks: [{network, folder, steps, seconds_per_step, validation_accuracy, n, lin, pearson, mae, opa, npa, ppa,
///     by_variability: [{limit, n, lin, pearson, mae, opa, npa, ppa}]}]. A figure is null where it is undefined.
///     The first is the model itself; `folder` is the subfolder that holds each of the others as a model of its own.
Json trainRegionNetwork(const TrainingSpec& spec, const Backend& backend, const Progress& progress);

}  // namespace immunoslide
