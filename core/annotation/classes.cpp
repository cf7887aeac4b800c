#include "core/annotation/classes.h"

#include <algorithm>
#include <array>

#include <QString>

#include "core/annotation/checksum.h"

namespace immunoslide {
namespace {

constexpr std::array<std::string_view, 12> standardNames{"TC+",         "TC-",      "Lymphocytes+", "Lymphocytes-",
                                                         "Macrophages", "Necrosis", "Stroma",       "Non-tissue",
                                                         "Tumor",       "Other",    "Control",      "Exclude"};
/// The map's eight classes take Okabe and Ito's palette, with grey for its black.
constexpr std::array<std::uint32_t, 12> standardColors{0xD55E00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xE69F00, 0xF0E442,
                                                       0x0072B2, 0xBBBBBB, 0x882255, 0x332288, 0x99DDFF, 0x222222};
constexpr std::array<std::uint32_t, 8> ownColors{0xAA4499, 0x117733, 0x999933, 0x44AA99,
                                                 0xEE3377, 0x6644EE, 0x8C510A, 0x00CCCC};
constexpr std::uint32_t unclassifiedColor = 0x707070;

QString tidiedName(std::string_view className) {
    QString name = QString::fromUtf8(className).normalized(QString::NormalizationForm_C);
    std::ranges::replace_if(name, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return name.trimmed();
}

/// The count of standard classes if it is none of them.
std::size_t standardIndex(std::string_view className) {
    static const auto keys = [] {
        std::array<std::string, standardNames.size()> made;
        std::ranges::transform(standardNames, made.begin(), classKey);
        return made;
    }();
    return static_cast<std::size_t>(std::ranges::find(keys, classKey(className)) - keys.begin());
}

}  // namespace

std::span<const std::string_view> standardClasses() {
    return standardNames;
}

std::string classKey(std::string_view className) {
    QString key = tidiedName(className).toCaseFolded();
    for (QChar& c : key) {
        if (c == u'\u2212' || c.category() == QChar::Punctuation_Dash) {
            c = u'-';
        }
    }
    return key == u"tumour" ? "tumor" : key.toStdString();
}

std::string canonicalClassName(std::string_view className) {
    const std::size_t index = standardIndex(className);
    return index < standardNames.size() ? std::string(standardNames.at(index)) : tidiedName(className).toStdString();
}

std::uint32_t annotationColor(std::string_view className) {
    if (const std::size_t index = standardIndex(className); index < standardColors.size()) {
        return standardColors.at(index);
    }
    const std::string key = classKey(className);
    return key.empty() ? unclassifiedColor : ownColors.at(checksumOf(key) % ownColors.size());
}

}  // namespace immunoslide
