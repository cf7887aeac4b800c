#pragma once

#include <string>
#include <vector>

#include <QPointF>
#include <QXmlStreamReader>
#include <gtest/gtest.h>

#include "core/base/files.h"

namespace immunoslide::testing {

struct SvgText {
    std::string text;
    /// Where its baseline starts.
    QPointF at;
};

inline std::vector<SvgText> svgTexts(const Path& file) {
    QXmlStreamReader xml(QByteArray::fromStdString(readFile(file, 50 * megabyte)));
    std::vector<SvgText> texts;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            const QPointF at(xml.attributes().value("x").toDouble(), xml.attributes().value("y").toDouble());
            texts.push_back({xml.readElementText().toStdString(), at});
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return texts;
}

/// In the order drawn, with a bar after each piece.
inline std::string svgText(const Path& file) {
    std::string all;
    for (const SvgText& piece : svgTexts(file)) {
        all += piece.text + '|';
    }
    return all;
}

}  // namespace immunoslide::testing
