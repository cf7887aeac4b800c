#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/annotation/annotation.h"
#include "core/spec/result.h"

namespace immunoslide {

struct SlideInfo;

/// Unmarked tissue is scored as the patient's, but confirms nothing.
enum class PieceRole : std::uint8_t { Unmarked, Patient, Control, Ignore };

/// As files spell them: "control".
[[nodiscard]] std::string_view nameOf(PieceRole role);

/// By a place and not by a number, so that it also fits another run on the same slide.
struct PieceMark {
    /// TissuePiece::anchor, or any other point on the piece.
    SlidePoint at;
    PieceRole role = PieceRole::Patient;
    bool operator==(const PieceMark&) const = default;
};

enum class EditKind : std::uint8_t {
    Exclude,
    /// Counted cells all become positive or negative tumour cells for TC+ or TC-, and are set aside for other classes.
    Reclassify,
    /// Counted cells all become tumour cells, which the threshold then calls. A network's map stays as it is.
    CountAsTumor,
};

/// Applies to what was analysed and has its centre inside.
struct RegionEdit {
    Polygons area;
    EditKind kind = EditKind::Exclude;
    /// For EditKind::Reclassify.
    RegionClass becomes = RegionClass::Stroma;
    bool operator==(const RegionEdit&) const = default;
};

/// A pathologist's changes to one TPS result. A later mark or edit overrides an earlier one.
struct Corrections {
    std::vector<PieceMark> marks;
    std::vector<RegionEdit> edits;
    /// In place of the result's, with its threshold unless `threshold` is set too.
    std::optional<Assay> assay;
    /// The membrane's DAB optical density from which a counted cell is positive.
    std::optional<double> threshold;
    /// The signer's comment, such as why a signed score was amended. It changes no figure.
    std::string note;

    /// Leaves the figures as they are.
    [[nodiscard]] bool empty() const { return marks.empty() && edits.empty() && !assay && !threshold; }
};

/// As CorrectedScore::corrections holds them. Equal corrections give equal text.
[[nodiscard]] std::string toJsonText(const Corrections& corrections);
/// Throws InputError.
[[nodiscard]] Corrections correctionsFromJsonText(std::string_view text);

/// "1 fragment marked control, 2 regions excluded, threshold 0.25", or "none".
[[nodiscard]] std::string describe(const Corrections& corrections);

/// Control, Exclude or QuPath's Ignore.
[[nodiscard]] bool keepsOut(const Annotation& shape);

/// From an annotation file: Exclude and Control shapes exclude, and those of the map's eight classes reclassify.
/// Throws InputError for any other shape.
[[nodiscard]] std::vector<RegionEdit> readRegionEdits(const Path& file, const SlideInfo& slide);

}  // namespace immunoslide
