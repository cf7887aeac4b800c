#include "core/annotation/annotation.h"

#include <QString>

namespace immunoslide {
namespace {

QString classKey(std::string_view className) {
    QString key = QString::fromUtf8(className.data(), static_cast<qsizetype>(className.size())).trimmed();
    for (QChar& c : key) {
        if (c == u'\u2212' || c.category() == QChar::Punctuation_Dash) {
            c = u'-';
        }
    }
    return key.toCaseFolded();
}

}  // namespace

bool isClass(const Annotation& annotation, std::string_view className) {
    return classKey(annotation.className) == classKey(className);
}

}  // namespace immunoslide
