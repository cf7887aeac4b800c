#pragma once

#include <QDialog>

#include "ui/common/preferences.h"

namespace immunoslide {

/// Edits a copy of the preferences, and saves nothing itself.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const Preferences& present, QWidget* parent);

Q_SIGNALS:
    void chosen(const immunoslide::Preferences& preferences);
};

}  // namespace immunoslide
