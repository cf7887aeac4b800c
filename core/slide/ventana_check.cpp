#include "core/slide/ventana_check.h"

#include <algorithm>
#include <string>

#include <QXmlStreamReader>

#include "core/base/errors.h"
#include "core/slide/file_kinds.h"
#include "core/slide/tiff_file.h"

namespace immunoslide {
namespace {

bool isImpossibleCount(const QXmlStreamAttribute& attribute) {
    // A tile has over 1,000 pixels a side.
    constexpr int mostTiles = 2000;
    const int count = attribute.value().toInt();
    return (attribute.name() == u"NumRows" || attribute.name() == u"NumCols") && (count < 1 || count > mostTiles);
}

bool hasSoundAreas(const std::string& packet) {
    QXmlStreamReader xml(QByteArray(packet.c_str()));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"ImageInfo") {
            const QXmlStreamAttributes area = xml.attributes();
            if (area.value("AOIScanned") != u"0" && std::ranges::any_of(area, isImpossibleCount)) {
                return false;
            }
        }
    }
    return !xml.hasError() || !packet.contains("ImageInfo");
}

}  // namespace

void requireSoundVentanaAreas(const Path& path) {
    const TiffFile file(path, TiffFile::lazily);
    for (bool more = file.get() != nullptr; more; more = TIFFReadDirectory(file.get()) != 0) {
        if (!hasSoundAreas(file.bytesOf(TIFFTAG_XMLPACKET))) {
            throw InputError("{}: the Ventana slide is damaged (its list of scanned areas is invalid); {}",
                             path.string(), copyAgain);
        }
    }
}

}  // namespace immunoslide
