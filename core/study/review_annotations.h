#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/annotation/annotation.h"
#include "core/study/review_records.h"

namespace immunoslide {

class StudyDatabase;

enum class ShapeLayer : std::uint8_t { Own, Adjudication };

/// What the actor may see of a slide. Shapes are in the order first drawn, each with its id and author.
struct SlideAnnotations {
    /// The author of the actor's edits, spelled as in `byAuthor`, where it is missing until they have a shape.
    std::string rater;
    /// If so, there are only the actor's own shapes, and no adjudication can be seen or made.
    bool blinded = false;
    /// An id is unique among one author's shapes.
    std::map<std::string, std::vector<Annotation>> byAuthor;
    /// Here too, each shape can be changed only by its author.
    std::vector<Annotation> adjudication;
    /// As AnnotationStore::revision gave it at that moment.
    std::string revision;
};

struct ShapeEdit {
    SlideId slide = 0;
    ShapeLayer layer = ShapeLayer::Own;
    /// New shapes, and new versions of the actor's, by id. The author must be empty or the actor.
    std::vector<Annotation> put;
    /// Ids, removed before `put` is stored. One that is already gone is ignored.
    std::vector<std::string> removed;
};

struct ShapeImport {
    /// The ids of the new shapes.
    std::vector<std::string> added;
    std::size_t alreadyThere = 0;
};

/// The shapes in a study. A handle that lasts as long as its Study, with the same rules for threads and failures.
class AnnotationStore {
public:
    explicit AnnotationStore(StudyDatabase& database) : database_(&database) {}

    [[nodiscard]] SlideAnnotations of(SlideId slide) const;

    /// Changes whenever `of` would give something else, and is much quicker.
    [[nodiscard]] std::string revision(SlideId slide) const;

    /// On disk, whole, when this returns. Its cost does not depend on the slide's other shapes.
    void apply(const ShapeEdit& edit);

    /// Adds shapes from a file to those of `rater` (empty means the actor), under new ids. Changes no shape that is
    /// there, and adds none twice. `source` is for the audit trail.
    ShapeImport import(SlideId slide, const std::string& rater, const std::vector<Annotation>& shapes,
                       const std::string& source);
    /// Takes back shapes that the actor imported, except those changed since. Importing again restores them.
    void undoImport(SlideId slide, const std::string& rater, const std::vector<std::string>& ids);

    /// The study's own classes, in the order added.
    [[nodiscard]] std::vector<std::string> classes() const;
    /// Does nothing if the study has it in any letter case.
    void addClass(const std::string& name);

private:
    StudyDatabase* database_;
};

}  // namespace immunoslide
