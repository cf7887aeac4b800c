#pragma once

#include <array>
#include <atomic>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include <QObject>
#include <QUndoStack>

#include "core/base/files.h"
#include "ui/annotate/shape.h"
#include "ui/annotate/shape_history.h"

namespace immunoslide {

class Study;
class StudySession;

/// The shapes of one slide as one rater sees them, with the undo history. A change shows at once and is committed
/// behind it. If the study refuses it, it is taken back, with whatever was done after it.
class ShapeDocument : public QObject {
    Q_OBJECT

public:
    /// How many shapes have an author or a class.
    struct Tally {
        std::string name;
        std::size_t count = 0;
    };

    ShapeDocument(StudySession& session, SlideId slide);
    ~ShapeDocument() override;

    /// Counts the views that show it. With none, it keeps only its history.
    void addView();
    void removeView();
    /// Catches up with the study, if that has changed.
    void refresh();

    [[nodiscard]] SlideId slide() const { return slide_; }
    [[nodiscard]] bool loaded() const { return loaded_; }
    /// Why it is not loaded, if that failed.
    [[nodiscard]] const QString& problem() const { return problem_; }
    /// The author of its edits.
    [[nodiscard]] const std::string& rater() const { return rater_; }
    [[nodiscard]] bool blinded() const { return blinded_; }
    /// Every change is on disk.
    [[nodiscard]] bool saved() const { return pending_.empty(); }

    /// Oldest first.
    [[nodiscard]] const std::map<ShapeId, ShapePtr>& shapes() const { return shapes_; }
    // These two give null if there is none.
    [[nodiscard]] ShapePtr find(ShapeId id) const;
    [[nodiscard]] ShapePtr find(const std::string& key) const;
    /// Those with shapes outside the adjudication, the actor first.
    [[nodiscard]] std::vector<std::string> authors() const;
    /// Those of them who have an opinion to compare.
    [[nodiscard]] std::vector<std::string> raters() const;
    /// By classKey(), in both layers.
    [[nodiscard]] const std::map<std::string, Tally>& classes() const { return classes_; }

    /// One for each layer, so that undoing an adjudication cannot run on into the originals.
    [[nodiscard]] QUndoStack& history(ShapeLayer layer) { return histories_.at(static_cast<std::size_t>(layer)); }

    /// One undoable step. All the shapes are the actor's, in one layer.
    void edit(const QString& text, std::vector<ShapeChange> changes);
    /// One undoable step, once the study has taken it.
    void import(const std::string& rater, std::vector<Annotation> annotations, const std::string& source,
                std::function<void(const ShapeImport&)> done);

Q_SIGNALS:
    /// It was loaded or emptied.
    void reset();
    void shapesChanged(const std::vector<immunoslide::ShapeChange>& changes);
    void historyChanged();
    void failed(const QString& message);

private:
    friend class ShapeCommand;

    struct Step {
        std::vector<ShapeChange> changes;
        ShapeLayer layer = ShapeLayer::Own;
        quint64 serial = 0;
        bool forward = true;
    };
    struct Stored;

    [[nodiscard]] static Stored read(const Study& study, SlideId slide);
    [[nodiscard]] std::function<AnnotationStore(const Study&)> storeFinder() const;
    void adopt(const Stored& stored);
    void unload();
    void apply(std::vector<ShapeChange> changes);
    void record(ShapeChange& change);
    void commit(Step step, StoreWork work);
    void rollBack(const QString& cause);

    StudySession& session_;
    SlideId slide_;
    Path file_;
    std::string rater_;
    int views_ = 0;
    bool loaded_ = false;
    bool blinded_ = false;
    QString problem_;
    std::string revision_;

    std::map<ShapeId, ShapePtr> shapes_;
    /// A removed shape keeps its id, so that undo puts it back in its place.
    std::unordered_map<std::string, ShapeId> ids_;
    std::map<std::string, Tally> authors_;
    std::map<std::string, Tally> raters_;
    std::map<std::string, Tally> classes_;
    std::array<QUndoStack, 2> histories_;

    /// Shown, and not yet on disk.
    std::deque<Step> pending_;
    /// Set by the first commit that fails, so that those queued behind it are not tried.
    std::shared_ptr<std::atomic<bool>> halted_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace immunoslide
