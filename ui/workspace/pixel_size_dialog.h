#pragma once

#include <optional>

#include <QDialog>

#include "core/base/units.h"

class QLineEdit;

namespace immunoslide {

/// Asks for a slide's pixel size. It offers no guess, because a wrong size gives wrong results that look right.
class PixelSizeDialog : public QDialog {
    Q_OBJECT

public:
    PixelSizeDialog(const QString& slideName, std::optional<MicronsPerPixel> inFile,
                    std::optional<MicronsPerPixel> fromUser, QWidget* parent);

    /// Once accepted; nothing means the file's own.
    [[nodiscard]] std::optional<MicronsPerPixel> pixelSize() const;

private:
    QLineEdit* entry_;
};

}  // namespace immunoslide
