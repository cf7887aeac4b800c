#include "ui/annotate/shape_document.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <string_view>
#include <unordered_set>
#include <utility>

#include <QPointer>

#include "core/annotation/classes.h"
#include "core/annotation/concordance.h"
#include "ui/common/log.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

void count(std::map<std::string, ShapeDocument::Tally>& tallies, const std::string& key, const std::string& name,
           bool added) {
    ShapeDocument::Tally& tally = tallies.try_emplace(key, ShapeDocument::Tally{.name = name}).first->second;
    if (added) {
        ++tally.count;
    } else if (--tally.count == 0) {
        tallies.erase(key);
    }
}

StoreWork storing(SlideId slide, ShapeLayer layer, const std::vector<ShapeChange>& changes) {
    return [=](AnnotationStore store) {
        ShapeEdit edit{.slide = slide, .layer = layer};
        for (const ShapeChange& change : changes) {
            if (change.after) {
                edit.put.push_back(change.after->annotation);
            } else {
                edit.removed.push_back(change.before->annotation.id);
            }
        }
        store.apply(edit);
    };
}

}  // namespace

struct ShapeDocument::Stored {
    std::string rater;
    bool blinded = false;
    std::string revision;
    std::vector<ShapePtr> shapes;
};

ShapeDocument::ShapeDocument(StudySession& session, SlideId slide)
    : session_(session), slide_(slide), file_(session.contents().file), rater_(session.contents().rater) {
    for (QUndoStack& history : histories_) {
        connect(&history, &QUndoStack::indexChanged, this, &ShapeDocument::historyChanged);
    }
}

ShapeDocument::~ShapeDocument() {
    // A history signals as it empties itself.
    disconnect();
}

void ShapeDocument::addView() {
    ++views_;
    refresh();
}

void ShapeDocument::removeView() {
    if (--views_ == 0) {
        unload();
    }
}

void ShapeDocument::refresh() {
    if (views_ == 0) {
        return;
    }
    if (loaded_ && !blinded_ && session_.contents().blinded) {
        unload();
    }
    session_.read(
        [store = storeFinder(), slide = slide_, known = revision_](const Study& study) {
            return store(study).revision(slide) == known ? std::nullopt : std::optional(read(study, slide));
        },
        [self = QPointer(this)](const std::optional<Stored>& stored) {
            if (self && stored) {
                self->adopt(*stored);
            }
        },
        [self = QPointer(this)](const QString& cause) {
            if (self && self->views_ > 0 && std::exchange(self->problem_, cause) != cause) {
                self->unload();
                Q_EMIT self->failed(tr("The annotations could not be read. %1").arg(cause));
            }
        });
}

ShapePtr ShapeDocument::find(ShapeId id) const {
    const auto found = shapes_.find(id);
    return found == shapes_.end() ? nullptr : found->second;
}

ShapePtr ShapeDocument::find(const std::string& key) const {
    const auto found = ids_.find(key);
    return found == ids_.end() ? nullptr : find(found->second);
}

std::vector<std::string> ShapeDocument::authors() const {
    std::vector<std::string> names;
    for (const std::string& name : authors_ | std::views::keys) {
        names.insert(name == rater_ ? names.begin() : names.end(), name);
    }
    return names;
}

std::vector<std::string> ShapeDocument::raters() const {
    std::vector<std::string> names = authors();
    std::erase_if(names, [this](const std::string& name) { return !raters_.contains(name); });
    return names;
}

void ShapeDocument::edit(const QString& text, std::vector<ShapeChange> changes) {
    std::erase_if(changes, [](const ShapeChange& change) {
        return (change.before ? change.before->digest : 0) == (change.after ? change.after->digest : 0);
    });
    if (changes.empty() || !loaded_) {
        return;
    }
    const ShapeLayer layer = changes.front().either().layer;
    auto* command = new ShapeCommand(*this, text, changes);
    history(layer).push(command);
    commit({.changes = std::move(changes), .layer = layer, .serial = command->serial()}, {});
}

void ShapeDocument::import(const std::string& rater, std::vector<Annotation> annotations, const std::string& source,
                           std::function<void(const ShapeImport&)> done) {
    const auto run = [slide = slide_, rater, source,
                      shapes = std::make_shared<const std::vector<Annotation>>(std::move(annotations))](
                         AnnotationStore store) { return store.import(slide, rater, *shapes, source); };
    session_.write(
        [store = storeFinder(), slide = slide_, run](Study& study) {
            ShapeImport outcome = run(store(study));
            return std::pair(std::move(outcome), read(study, slide));
        },
        [self = QPointer(this), rater, run, done = std::move(done)](const std::pair<ShapeImport, Stored>& imported) {
            const auto& [outcome, stored] = imported;
            if (self && !outcome.added.empty()) {
                self->adopt(stored);
                const std::unordered_set<std::string_view> added(outcome.added.begin(), outcome.added.end());
                std::vector<ShapeChange> changes;
                for (const ShapePtr& shape : stored.shapes) {
                    if (added.contains(shape->annotation.id) && sameRater(shape->annotation.author, rater)) {
                        changes.push_back({.after = shape});
                    }
                }
                // The actor's own are undone as any edit is, since the study takes back only untouched imports.
                const bool own = sameRater(rater, self->rater_);
                const StoreWork takeBack = [slide = self->slide_, rater, ids = outcome.added](AnnotationStore store) {
                    store.undoImport(slide, rater, ids);
                };
                self->history(ShapeLayer::Own)
                    .push(new ShapeCommand(*self, tr("Import"), changes, own ? StoreWork() : StoreWork(run),
                                           own ? StoreWork() : takeBack));
            }
            done(outcome);
        });
}

ShapeDocument::Stored ShapeDocument::read(const Study& study, SlideId slide) {
    SlideAnnotations seen = study.annotations().of(slide);
    Stored stored{.rater = seen.rater, .blinded = seen.blinded, .revision = seen.revision};
    for (std::vector<Annotation>& annotations : seen.byAuthor | std::views::values) {
        for (Annotation& annotation : annotations) {
            stored.shapes.push_back(makeShape(std::move(annotation), ShapeLayer::Own));
        }
    }
    for (Annotation& annotation : seen.adjudication) {
        stored.shapes.push_back(makeShape(std::move(annotation), ShapeLayer::Adjudication));
    }
    return stored;
}

std::function<AnnotationStore(const Study&)> ShapeDocument::storeFinder() const {
    // Work may be queued behind the opening of another study, in which the slide's id means another slide.
    return [file = file_](const Study& study) {
        if (study.file() != file) {
            throw InputError("{}", tr("Another study was opened first.").toStdString());
        }
        return study.annotations();
    };
}

void ShapeDocument::adopt(const Stored& stored) {
    if (views_ == 0 || !sameRater(stored.rater, rater_)) {
        return;
    }
    // Steps that are still pending were queued behind the reading, so they are newer.
    std::unordered_map<std::string_view, ShapePtr> newest;
    for (const ShapePtr& shape : stored.shapes) {
        newest[shape->key] = shape;
    }
    for (const Step& step : pending_) {
        for (const ShapeChange& change : step.changes) {
            newest[change.either().key] = change.after;
        }
    }
    std::vector<ShapeChange> changes;
    const auto settle = [&](const std::string& key) {
        if (const auto wanted = newest.extract(key)) {
            const ShapePtr now = find(key);
            if ((now ? now->digest : 0) != (wanted.mapped() ? wanted.mapped()->digest : 0)) {
                changes.push_back({.before = now, .after = wanted.mapped()});
            }
        }
    };
    for (const ShapePtr& shape : shapes_ | std::views::values) {
        newest.try_emplace(shape->key);
        settle(shape->key);
    }
    for (const ShapePtr& shape : stored.shapes) {
        settle(shape->key);
    }

    const bool afresh = !loaded_ || blinded_ != stored.blinded || rater_ != stored.rater;
    loaded_ = true;
    blinded_ = stored.blinded;
    rater_ = stored.rater;
    revision_ = stored.revision;
    problem_.clear();
    if (afresh) {
        qCDebug(windowLog, "loaded the shapes of slide %lld", static_cast<long long>(slide_));
        for (ShapeChange& change : changes) {
            record(change);
        }
        Q_EMIT reset();
    } else {
        apply(std::move(changes));
    }
}

void ShapeDocument::unload() {
    loaded_ = false;
    revision_.clear();
    shapes_.clear();
    ids_.clear();
    authors_.clear();
    raters_.clear();
    classes_.clear();
    Q_EMIT reset();
}

void ShapeDocument::apply(std::vector<ShapeChange> changes) {
    if (!loaded_ || changes.empty()) {
        return;
    }
    for (ShapeChange& change : changes) {
        record(change);
    }
    Q_EMIT shapesChanged(changes);
}

void ShapeDocument::record(ShapeChange& change) {
    change.id = ids_.try_emplace(change.either().key, static_cast<ShapeId>(ids_.size()) + 1).first->second;
    const auto tally = [this](const ShapePtr& shape, bool added) {
        if (!shape) {
            return;
        }
        count(classes_, shape->classKey, canonicalClassName(shape->annotation.className), added);
        if (shape->layer == ShapeLayer::Own) {
            count(authors_, shape->annotation.author, shape->annotation.author, added);
            if (isOpinion(shape->annotation)) {
                count(raters_, shape->annotation.author, shape->annotation.author, added);
            }
        }
    };
    tally(change.after, true);
    tally(find(change.id), false);
    if (change.after) {
        shapes_[change.id] = change.after;
    } else {
        shapes_.erase(change.id);
    }
}

void ShapeDocument::commit(Step step, StoreWork work) {
    const bool isImport = work != nullptr;
    if (!isImport) {
        work = storing(slide_, step.layer, step.changes);
    }
    std::vector<ShapeChange> changes = step.changes;
    pending_.push_back(std::move(step));
    session_.write(
        [store = storeFinder(), work = std::move(work), halted = halted_](Study& study) {
            // It stays set if the work throws.
            if (halted->exchange(true)) {
                return false;
            }
            work(store(study));
            *halted = false;
            return true;
        },
        [self = QPointer(this)](bool committed) {
            if (self && committed) {
                for (const ShapeChange& change : self->pending_.front().changes) {
                    qCDebug(windowLog, "%s shape %s", change.after ? "saved" : "removed",
                            change.either().annotation.id.c_str());
                }
                self->pending_.pop_front();
            }
        },
        [self = QPointer(this), session = &session_](const QString& cause) {
            if (self) {
                self->rollBack(cause);
            } else {
                Q_EMIT session->failed(tr("The last change to the annotations was not saved. %1").arg(cause));
            }
        });
    apply(std::move(changes));
    if (isImport) {
        // The study decides what an import amounts to.
        revision_.clear();
        refresh();
    }
}

void ShapeDocument::rollBack(const QString& cause) {
    halted_ = std::make_shared<std::atomic<bool>>();
    const std::deque<Step> lost = std::exchange(pending_, {});
    for (const Step& step : lost | std::views::reverse) {
        std::vector<ShapeChange> changes = step.changes;
        for (ShapeChange& change : changes) {
            std::swap(change.before, change.after);
        }
        apply(std::move(changes));
        if (!ShapeCommand::skip(history(step.layer), step.serial, !step.forward)) {
            history(step.layer).clear();
        }
    }
    const QString what =
        lost.size() == 1
            ? tr("The last change to the annotations was not saved, so it was taken back.")
            : tr("The last %1 changes to the annotations were not saved, so they were taken back.").arg(lost.size());
    Q_EMIT failed(what + u' ' + cause);
}

}  // namespace immunoslide
