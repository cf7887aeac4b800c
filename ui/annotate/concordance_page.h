#pragma once

#include <array>
#include <memory>
#include <string>

#include <QPointer>
#include <QScrollArea>

#include "ui/annotate/annotation_editor.h"

class QAction;
class QBoxLayout;
class QComboBox;
class QFrame;
class QLabel;
class QTableWidget;
class QToolButton;

namespace immunoslide {

struct Concordance;
struct Conflict;

/// Where the raters agree, in figures, and the conflict under review.
class ConcordancePage : public QScrollArea {
    Q_OBJECT

public:
    ConcordancePage(QAction* previous, QAction* next, QAction* exportAgreed, QWidget* parent = nullptr);

    void setEditor(AnnotationEditor* editor);

Q_SIGNALS:
    void classChosen(const std::string& className);

private:
    /// A line of the summary: what, how much, and its share of all that was annotated.
    struct AreaRow {
        QLabel* swatch = nullptr;
        QLabel* name = nullptr;
        QLabel* area = nullptr;
        QLabel* share = nullptr;
    };

    [[nodiscard]] QLayout* makeSummary();
    [[nodiscard]] QFrame* makeConflictCard(QAction* previous, QAction* next);
    void refresh();
    void showAreas(const Concordance* result);
    void showDice(const Concordance* result);
    void showConflict(const Concordance* result);
    void addChoices(const Conflict& conflict);
    void listClasses();

    QPointer<AnnotationEditor> editor_;
    std::unique_ptr<QObject> link_;
    QComboBox* rule_;
    QToolButton* raters_;
    QLabel* obstacle_;
    QWidget* figures_;
    /// The five kinds of area, and then what is discarded.
    std::array<AreaRow, 6> rows_;
    QTableWidget* dice_;
    QLabel* conflictTitle_;
    QBoxLayout* choices_;
    QComboBox* drawingClass_;
};

}  // namespace immunoslide
