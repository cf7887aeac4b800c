#pragma once

#include <memory>
#include <string>

#include <QList>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include "ui/annotate/annotation_editor.h"

class QAction;
class QLabel;
class QLineEdit;
class QSlider;

namespace immunoslide {

/// The foot of the panel: the tool's setting, the selected shape's note, and buttons for the commands.
class EditStrip : public QWidget {
    Q_OBJECT

public:
    explicit EditStrip(const QList<QAction*>& commands, QWidget* parent = nullptr);

    void setEditor(AnnotationEditor* editor);

private:
    void showSetting();
    void showSelection();
    void saveNote();

    QPointer<AnnotationEditor> editor_;
    std::unique_ptr<QObject> link_;
    QWidget* setting_;
    QLabel* settingName_;
    QSlider* slider_;
    QLabel* settingValue_;
    QLabel* summary_;
    QLineEdit* note_;
    /// Whose note is in the field, which the selection may already have left when it is saved.
    std::weak_ptr<ShapeDocument> noteDocument_;
    std::string noteKey_;
    QTimer typingPause_;
};

}  // namespace immunoslide
