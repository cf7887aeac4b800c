#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <QBuffer>
#include <QXmlStreamReader>

#include "core/base/files.h"

namespace immunoslide {

/// Walks an XML file once, building no tree. Refuses deep nesting and entities. Errors name the file and the line.
class XmlReader {
public:
    /// Stops at the root element. `bytes` must outlive it.
    XmlReader(Path path, std::string_view bytes);

    /// Calls `visit` at each child of the current element, passing over whatever it leaves unread.
    void children(const std::function<void()>& visit);
    /// The same, for the children with one name.
    void children(QLatin1StringView name, const std::function<void()>& visit);
    /// Reads to the end of the file, which must be sound too.
    void finish();

    [[nodiscard]] QStringView name() const { return reader_.name(); }
    /// As it stands, spaces included. Empty if there is none.
    [[nodiscard]] std::string attribute(const char* name) const;
    /// Reads the current element to its end. Trimmed.
    [[nodiscard]] std::string text();

    /// With a decimal point or comma, since programs write these files in their user's locale.
    [[nodiscard]] static std::optional<double> numberIn(std::string text);
    [[nodiscard]] double coordinate(const std::string& text, std::string_view what) const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    void advance();

    Path path_;
    QBuffer buffer_;
    QXmlStreamReader reader_;
    int depth_ = 0;
};

}  // namespace immunoslide
