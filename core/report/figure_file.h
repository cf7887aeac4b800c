#pragma once

#include <functional>
#include <string>

#include <QPageSize>

#include "core/base/files.h"
#include "core/report/figure.h"

class QPdfWriter;

namespace immunoslide {

struct StudyContents;

/// Throws InputError unless the name ends in .svg, .pdf or .png, in any letter case.
void requireFigureName(const Path& file);

/// Throws InputError if `file` is `input`, or the study's own file or one of its slides, which may be a PNG.
void requireOtherThan(const Path& input, const Path& file);
void requireOtherThan(const StudyContents& study, const Path& file);

/// On white, 190 mm wide, in the format that the name ends in. A PNG has 300 dots per inch.
/// The file appears whole, and replaces any that is there. Throws InputError.
void saveFigure(const Figure& figure, const Path& file);

/// The bytes of a PDF without margins, which `paint` fills in figures' units.
[[nodiscard]] std::string pdfBytes(const std::string& title, const QPageSize& page,
                                   const std::function<void(QPainter&, QPdfWriter&)>& paint);

}  // namespace immunoslide
