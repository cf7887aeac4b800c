#include "core/annotation/xml_reader.h"

#include <algorithm>
#include <cmath>

#include "core/annotation/formats.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

constexpr int maxAttributes = 256;

/// Looks before parsing, because Qt compares every attribute of an element with every other.
bool hasTooManyAttributes(std::string_view bytes) {
    int count = 0;
    for (std::size_t at = 1; at < bytes.size() && count <= maxAttributes; ++at) {
        count = bytes[at] == '<' ? 0 : count + (bytes[at] == '=' && bytes[at - 1] != '=' ? 1 : 0);
    }
    return count > maxAttributes;
}

}  // namespace

XmlReader::XmlReader(Path path, std::string_view bytes) : path_(std::move(path)) {
    if (hasTooManyAttributes(bytes)) {
        throw InputError("{}: an element is over the limit of {} attributes", path_.string(), maxAttributes);
    }
    buffer_.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    buffer_.open(QIODevice::ReadOnly);
    reader_.setDevice(&buffer_);
    reader_.setNamespaceProcessing(false);
    while (depth_ == 0) {
        advance();
    }
}

void XmlReader::advance() {
    reader_.readNext();
    if (reader_.hasError()) {
        fail(std::format("the XML is damaged or cut short ({})", reader_.errorString().toStdString()));
    }
    if (reader_.isDTD() && !reader_.entityDeclarations().empty()) {
        fail("it declares XML entities, which no annotation file does");
    }
    depth_ += reader_.isStartElement() ? 1 : reader_.isEndElement() ? -1 : 0;
    if (depth_ > maxNesting) {
        fail(std::format("this is not an annotation file (it nests more than {} levels deep)", maxNesting));
    }
}

void XmlReader::children(const std::function<void()>& visit) {
    const int depth = depth_;
    for (advance(); depth_ >= depth; advance()) {
        if (reader_.isStartElement() && depth_ == depth + 1) {
            visit();
        }
    }
}

void XmlReader::children(QLatin1StringView name, const std::function<void()>& visit) {
    children([&] {
        if (reader_.name() == name) {
            visit();
        }
    });
}

void XmlReader::finish() {
    while (!reader_.isEndDocument()) {
        advance();
    }
}

std::string XmlReader::attribute(const char* name) const {
    return reader_.attributes().value(QLatin1StringView(name)).toUtf8().toStdString();
}

std::string XmlReader::text() {
    QString text;
    const int depth = depth_;
    for (advance(); depth_ >= depth; advance()) {
        if (reader_.isCharacters()) {
            text += reader_.text();
        }
    }
    return text.trimmed().toStdString();
}

std::optional<double> XmlReader::numberIn(std::string text) {
    std::ranges::replace(text, ',', '.');
    bool isNumber = false;
    const double value = QByteArrayView(trimmed(text)).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double XmlReader::coordinate(const std::string& text, std::string_view what) const {
    const std::optional<double> value = numberIn(text);
    if (!value) {
        fail(std::format("{} must be a number, not \"{:.40}\"", what, text));
    }
    if (!isPlausible(*value)) {
        fail(std::format("{} is {}, which is on no slide", what, *value));
    }
    return *value;
}

void XmlReader::fail(std::string_view cause) const {
    throw InputError("{}, line {}: {}", path_.string(), reader_.lineNumber(), cause);
}

}  // namespace immunoslide
