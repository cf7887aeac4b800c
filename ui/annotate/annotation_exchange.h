#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <QObject>
#include <QPointer>

#include "core/annotation/annotation_file.h"
#include "ui/annotate/annotation_editor.h"
#include "ui/common/background.h"

class QAction;

namespace immunoslide {

/// Import and export for the active editor's slide. Each acts on the slide that it began on.
class AnnotationExchange : public QObject {
    Q_OBJECT

public:
    explicit AnnotationExchange(QWidget* parent);

    void setEditor(AnnotationEditor* editor);
    [[nodiscard]] QList<QAction*> actions() const { return {import_, export_, exportAgreed_}; }
    [[nodiscard]] QAction* exportAgreedAction() const { return exportAgreed_; }

    void importFile(const Path& path, GeoJsonOrigin origin = GeoJsonOrigin::Automatic);

Q_SIGNALS:
    void failed(const QString& message);
    void informed(const QString& message);

private:
    using Source = std::function<std::vector<Annotation>()>;

    [[nodiscard]] ShapeDocument* document() const;
    void refresh();
    void offer(const Path& path, GeoJsonOrigin origin, AnnotationFile file);
    void chooseRaterToExport();
    void exportRater(const std::string& rater);
    void exportAgreed();
    /// Asks for a file named after the slide and `what`, and fills it off the GUI thread.
    void save(const QString& title, const QString& what, const Source& source);

    QWidget* parent_;
    QPointer<AnnotationEditor> editor_;
    std::unique_ptr<QObject> link_;
    QAction* import_;
    QAction* export_;
    QAction* exportAgreed_;
    /// An export never replaces one of these.
    std::vector<Path> imported_;
    Background worker_{1};
};

}  // namespace immunoslide
