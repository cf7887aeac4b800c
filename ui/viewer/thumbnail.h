#pragma once

#include <QImage>
#include <QSize>

namespace immunoslide {

class Slide;

/// The scanned area, as large as fits in `size`, in the colours of the slide's ICC profile. Never the label or the
/// macro image. It reads the file, so call it off the GUI thread. What is unreadable is hatched.
[[nodiscard]] QImage thumbnailOf(const Slide& slide, QSize size);

}  // namespace immunoslide
