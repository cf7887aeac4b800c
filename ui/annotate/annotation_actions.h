#pragma once

#include <memory>
#include <string>

#include <QList>
#include <QObject>
#include <QPointer>

#include "ui/annotate/annotation_editor.h"

class QAction;
class QActionGroup;
class QKeySequence;
class QMenu;

namespace immunoslide {

/// The tools and commands, with their keys, for whichever editor is active.
class AnnotationActions : public QObject {
    Q_OBJECT

public:
    explicit AnnotationActions(QWidget* parent);

    void setEditor(AnnotationEditor* editor);

    [[nodiscard]] QList<QAction*> tools() const;
    [[nodiscard]] QList<QAction*> menu() const { return menu_; }
    /// Those that the panel has buttons for.
    [[nodiscard]] QList<QAction*> buttons() const { return {undo_, redo_, merge_, subtract_, fill_, delete_}; }
    [[nodiscard]] QAction* nextConflict() const { return next_; }
    [[nodiscard]] QAction* previousConflict() const { return previous_; }

    /// Makes it the class to draw in, and that of the selected shapes.
    void chooseClass(const std::string& name);
    void askForNewClass();

Q_SIGNALS:
    void drawingToolChosen();
    /// Comes before a step to a conflict.
    void concordanceWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <typename Command>
    QAction* make(const QString& text, const char* icon, const QKeySequence& key, Command command);
    void makeTools();
    void listClasses();
    void pressClassKey(const std::string& name);
    void showMenu(QPoint position);
    [[nodiscard]] QList<QAction*> withKeys() const;
    void refresh();

    QWidget* parent_;
    QPointer<AnnotationEditor> editor_;
    QPointer<SlideView> view_;
    QActionGroup* tools_;
    QMenu* classes_;
    QAction* undo_;
    QAction* redo_;
    QAction* selectAll_;
    QAction* delete_;
    QAction* merge_;
    QAction* subtract_;
    QAction* fill_;
    QAction* split_;
    QAction* next_;
    QAction* previous_;
    QList<QAction*> menu_;
    /// Its connections last as long as the editor is the active one.
    std::unique_ptr<QObject> link_;
};

}  // namespace immunoslide
