#pragma once

#include "core/base/files.h"

namespace immunoslide {

/// Throws InputError if a scanned area of this Ventana slide has an impossible number of tiles, from which
/// OpenSlide 4.0.0 would write outside its memory (CVE-2026-48977).
void requireSoundVentanaAreas(const Path& path);

}  // namespace immunoslide
