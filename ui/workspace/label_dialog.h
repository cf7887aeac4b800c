#pragma once

#include <memory>

#include <QDialog>

#include "ui/common/background.h"

namespace immunoslide {

class Slide;

/// A slide's label and macro images. They can identify the patient, so they are read only when this opens.
class LabelDialog : public QDialog {
    Q_OBJECT

public:
    LabelDialog(std::shared_ptr<const Slide> slide, QWidget* parent);

private:
    Background reading_{1};
};

}  // namespace immunoslide
