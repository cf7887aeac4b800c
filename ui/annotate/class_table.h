#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <QPointer>
#include <QTableWidget>
#include <QTimer>

#include "ui/annotate/annotation_editor.h"
#include "ui/common/background.h"

namespace immunoslide {

/// The classes with their keys, and the area that one rater gave each: the actor, unless only others' shapes show.
/// Overlaps count once.
class ClassTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ClassTable(QWidget* parent = nullptr);

    void setEditor(AnnotationEditor* editor);

Q_SIGNALS:
    void chosen(const std::string& className);

private:
    [[nodiscard]] std::string measuredRater() const;
    void forgetAreas();
    void follow(const std::vector<ShapeChange>& changes);
    void list();
    void showAreas();
    void markDrawingClass();
    void measure();

    QPointer<AnnotationEditor> editor_;
    std::unique_ptr<QObject> link_;
    /// By row.
    std::vector<std::string> names_;
    std::string rater_;
    /// In square pixels, by classKey(). A class that is neither here nor outdated has no area.
    std::map<std::string, double> areas_;
    std::set<std::string> outdated_;
    /// Counts changes, so that a measurement that they overtook is not shown.
    int version_ = 0;
    bool measuring_ = false;
    QTimer pause_;
    Background worker_{1};
};

}  // namespace immunoslide
