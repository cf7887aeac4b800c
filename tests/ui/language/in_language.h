#pragma once

#include <QLocale>

#include "ui/common/language.h"

namespace immunoslide::testing {

/// For as long as it lives.
class InLanguage {
public:
    InLanguage(const char* language, const char* locale) {
        QLocale::setDefault(QLocale(locale));
        useLanguage(language);
    }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage() {
        QLocale::setDefault(QLocale::English);
        useLanguage("en");
    }
};

}  // namespace immunoslide::testing
