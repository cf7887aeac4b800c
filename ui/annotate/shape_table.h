#pragma once

#include <memory>

#include <QPointer>
#include <QTableView>

#include "ui/annotate/annotation_editor.h"

namespace immunoslide {

/// The shapes in sight, oldest first, sharing the editor's selection. A double click goes to one.
class ShapeTable : public QTableView {
    Q_OBJECT

public:
    explicit ShapeTable(QWidget* parent = nullptr);

    void setEditor(AnnotationEditor* editor);

private:
    class Model;

    void showSelection();
    void takeSelection();

    QPointer<AnnotationEditor> editor_;
    std::unique_ptr<QObject> link_;
    Model* model_;
    /// One side is being brought into line with the other.
    bool syncing_ = false;
};

}  // namespace immunoslide
