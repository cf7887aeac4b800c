#include "core/study/review_annotations.h"

#include <cmath>
#include <format>
#include <optional>
#include <utility>

#include "core/study/blinding.h"
#include "core/study/review_rows.h"

namespace immunoslide {
namespace {

/// The only author whose shapes the rater may see, if there is such a limit.
std::optional<std::string> onlyAuthor(const ActingRater& rater) {
    return rater.blindedIn ? std::optional(rater.key) : std::nullopt;
}

std::string revisionFor(StudyDatabase& database, const ActingRater& rater, SlideId slide) {
    SQLite::Statement edits = database.query(
        "SELECT sum(length(history)) FROM shape WHERE slide = ?1 AND (?2 IS NULL OR author = ?2 AND NOT adjudication)",
        slide, onlyAuthor(rater));
    edits.executeStep();
    return std::format("{} {} {} {}", slide, edits.getColumn(0).getInt64(), rater.blindedIn.value_or(0), rater.name);
}

ShapeRow rowOf(const Annotation& shape) {
    for (const Polyline* path : pathsOf(shape)) {
        for (const SlidePoint& point : *path) {
            if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
                throw InputError("A shape has a vertex that is not a number, so nothing was saved");
            }
        }
    }
    return {.id = shape.id, .className = shape.className, .note = shape.note, .geometry = packGeometry(shape)};
}

InputError notYours(const std::string& author) {
    return InputError("That shape is by {}, and only its author can change it", author);
}

void requireNoOtherAuthor(StudyDatabase& database, const ShapeEdit& edit, const std::string& id) {
    SQLite::Statement other = database.query(
        "SELECT name FROM shape JOIN rater ON key = author "
        "WHERE slide = ? AND adjudication = ? AND id = ? AND geometry IS NOT NULL",
        edit.slide, edit.layer == ShapeLayer::Adjudication, id);
    if (other.executeStep()) {
        throw notYours(other.getColumn(0).getString());
    }
}

/// The name that shapes are imported under. For a blinded rater it can only be their own.
std::string importAuthor(StudyDatabase& database, const ActingRater& actor, const std::string& rater) {
    if (rater.empty() || sameRater(rater, actor.name)) {
        return actor.name;
    }
    requireUnblinded(database);
    return rater;
}

}  // namespace

SlideAnnotations AnnotationStore::of(SlideId slide) const {
    return database_->readAsRater([&] {
        const ActingRater rater = raterOn(*database_, slide);
        SlideAnnotations seen{.rater = rater.name,
                              .blinded = rater.blindedIn.has_value(),
                              .revision = revisionFor(*database_, rater, slide)};
        SQLite::Statement row = database_->query(
            "SELECT geometry, id, class, name, note, adjudication FROM shape JOIN rater ON key = author "
            "WHERE slide = ?1 AND geometry IS NOT NULL AND (?2 IS NULL OR author = ?2 AND NOT adjudication) "
            "ORDER BY position",
            slide, onlyAuthor(rater));
        while (row.executeStep()) {
            Annotation shape;
            try {
                shape = unpackGeometry(row.getColumn(0).getString());
            } catch (const InputError& error) {
                throw InputError("{}, slide {}: {}", database_->file().string(), slide, error.what());
            }
            shape.id = row.getColumn(1).getString();
            shape.className = row.getColumn(2).getString();
            shape.author = row.getColumn(3).getString();
            shape.note = row.getColumn(4).getString();
            std::vector<Annotation>& layer =
                row.getColumn(5).getInt() != 0 ? seen.adjudication : seen.byAuthor[shape.author];
            layer.push_back(std::move(shape));
        }
        return seen;
    });
}

std::string AnnotationStore::revision(SlideId slide) const {
    return database_->readAsRater([&] { return revisionFor(*database_, raterOn(*database_, slide), slide); });
}

void AnnotationStore::apply(const ShapeEdit& edit) {
    database_->writeAsRater([&] {
        const ActingRater rater = raterOn(*database_, edit.slide);
        const bool adjudication = edit.layer == ShapeLayer::Adjudication;
        if (adjudication) {
            requireUnblinded(*database_);
        }
        ShapeRows rows(*database_, edit.slide, adjudication, enrolRater(*database_, rater.name));
        const auto revise = [&](ShapeRow row) {
            const std::optional<ShapeRow> before = rows.find(row.id);
            if (!before && !rater.blindedIn) {
                requireNoOtherAuthor(*database_, edit, row.id);
            }
            const bool changes = row.content() != before.value_or(ShapeRow{}).content();
            if (changes) {
                rows.revise(std::move(row), before);
            }
            return changes ? 1 : 0;
        };
        int removed = 0;
        int stored = 0;
        for (const std::string& id : edit.removed) {
            removed += revise({.id = id});
        }
        for (const Annotation& shape : edit.put) {
            if (!shape.author.empty() && !sameRater(shape.author, rater.name)) {
                throw notYours(shape.author);
            }
            stored += revise(rowOf(shape));
        }
        if (removed + stored > 0) {
            database_->audit(adjudication ? "adjudicate" : "annotate",
                             std::format("slide {}: {} stored, {} removed", edit.slide, stored, removed));
        }
    });
}

ShapeImport AnnotationStore::import(SlideId slide, const std::string& rater, const std::vector<Annotation>& shapes,
                                    const std::string& source) {
    return database_->writeAsRater([&] {
        const ActingRater actor = raterOn(*database_, slide);
        const std::string author = importAuthor(*database_, actor, rater);
        ShapeRows rows(*database_, slide, false, enrolRater(*database_, author));
        // Counted by content, so that shapes which were drawn here, exported and brought back are known too.
        std::map<std::string, std::size_t> inStudy;
        for (const ShapeRow& row : rows.all()) {
            ++inStudy[derivedId(row.content())];
        }
        std::map<std::string, std::size_t> inFile;
        ShapeImport outcome;
        for (const Annotation& shape : shapes) {
            ShapeRow row = rowOf(shape);
            const std::string content = derivedId(row.content());
            const std::size_t copy = ++inFile[content];
            row.id = derivedId(std::format("{} {}", content, copy));
            row.importer = actor.key;
            const std::optional<ShapeRow> before = rows.find(row.id);
            if (copy <= inStudy[content] || (before && !before->removed())) {
                ++outcome.alreadyThere;
            } else {
                outcome.added.push_back(row.id);
                rows.revise(std::move(row), before);
            }
        }
        if (!outcome.added.empty()) {
            database_->audit("import annotations",
                             std::format("slide {}: {} by {}, from {}", slide, outcome.added.size(), author, source));
        }
        return outcome;
    });
}

void AnnotationStore::undoImport(SlideId slide, const std::string& rater, const std::vector<std::string>& ids) {
    database_->writeAsRater([&] {
        const ActingRater actor = raterOn(*database_, slide);
        const std::string author = importAuthor(*database_, actor, rater);
        ShapeRows rows(*database_, slide, false, raterKey(author));
        std::size_t removed = 0;
        for (const std::string& id : ids) {
            if (const std::optional<ShapeRow> before = rows.find(id); before && before->importer == actor.key) {
                rows.revise({.id = id}, before);
                ++removed;
            }
        }
        if (removed > 0) {
            database_->audit("undo import", std::format("slide {}: {} by {}", slide, removed, author));
        }
    });
}

std::vector<std::string> AnnotationStore::classes() const {
    return database_->readAsRater([&] { return allClasses(*database_); });
}

void AnnotationStore::addClass(const std::string& name) {
    database_->writeAsRater([&] {
        if (insertClass(*database_, name)) {
            database_->audit("add class", name);
        }
    });
}

}  // namespace immunoslide
