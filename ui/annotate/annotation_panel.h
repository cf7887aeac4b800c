#pragma once

#include <QList>
#include <QPointer>
#include <QWidget>

#include "core/base/files.h"
#include "ui/annotate/annotation_editor.h"

class QAction;
class QLabel;
class QTabWidget;
class QToolButton;

namespace immunoslide {

class AnnotationActions;
class AnnotationExchange;
class ClassTable;
class ConcordancePage;
class EditStrip;
class ShapeTable;

/// The dock for drawing and concordance. Its actions' keys work whenever the editor's view is visible.
class AnnotationPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnnotationPanel(QWidget* parent = nullptr);
    ~AnnotationPanel() override;

    /// The active view's editor, or null. The chosen tool and page go with it.
    void setEditor(AnnotationEditor* editor);

    /// Checkable, panning first. None is checked while the view has another tool, such as the ruler.
    [[nodiscard]] QList<QAction*> toolActions() const;
    /// With separators, and a submenu of the classes.
    [[nodiscard]] QList<QAction*> editActions() const;
    [[nodiscard]] QList<QAction*> fileActions() const;

    /// By its extension, to tell what a dropped file is for.
    [[nodiscard]] static bool isAnnotationFile(const Path& path);
    /// Reads the file, shows what was repaired, and asks whose shapes they are.
    void importFile(const Path& path);

Q_SIGNALS:
    void failed(const QString& message);
    void informed(const QString& message);
    /// The user chose a drawing tool or stepped to a conflict, so the dock should be in sight.
    void wanted();

private:
    [[nodiscard]] QWidget* makeDrawingPage();
    void refresh();

    QPointer<AnnotationEditor> editor_;
    AnnotationActions* actions_;
    AnnotationExchange* exchange_;
    QTabWidget* pages_;
    QLabel* status_;
    QToolButton* addClass_ = nullptr;
    QToolButton* raters_ = nullptr;
    ClassTable* classes_;
    ShapeTable* shapes_;
    ConcordancePage* concordance_;
    EditStrip* strip_;
};

}  // namespace immunoslide
