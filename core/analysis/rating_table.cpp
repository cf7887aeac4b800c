#include "core/analysis/rating_table.h"

#include <algorithm>
#include <format>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/analysis/slide_evidence.h"
#include "core/base/text.h"
#include "core/study/outline_store.h"

namespace immunoslide {
namespace {

/// Says which row a score belongs to. A case is a patient, unless several of their slides were read: a reader's
/// percentages cannot be pooled, so each of those slides is then a case. So is a slide with no patient.
class Cases {
public:
    Cases(const StudyContents& contents, std::vector<std::string>& ids) : ids_(ids) {
        for (const Read& read : contents.reads) {
            if (read.slide != 0) {
                readSlides_[read.patient].insert(read.slide);
            }
        }
    }

    std::size_t ofPatient(const std::string& patient) { return rowOf({patient, 0}, patient); }

    std::size_t ofSlide(const StudySlide& slide) {
        if (slide.patient.empty()) {
            return rowOf({"", slide.id}, slide.name);
        }
        const auto read = readSlides_.find(slide.patient);
        return read != readSlides_.end() && read->second.size() > 1
                   ? rowOf({slide.patient, slide.id}, std::format("{} ({})", slide.patient, slide.name))
                   : ofPatient(slide.patient);
    }

    /// A model is compared on the slides that the readers saw, or on all of a patient's if none was read.
    [[nodiscard]] bool counts(const StudySlide& slide) const {
        const auto read = readSlides_.find(slide.patient);
        return slide.patient.empty() || read == readSlides_.end() || read->second.contains(slide.id);
    }

    /// Empty for a slide with none.
    [[nodiscard]] const std::vector<std::string>& patients() const { return patients_; }

private:
    std::size_t rowOf(const std::pair<std::string, SlideId>& key, const std::string& id) {
        const auto [entry, added] = rows_.try_emplace(key, ids_.size());
        if (added) {
            ids_.push_back(id);
            patients_.push_back(key.first);
        }
        return entry->second;
    }

    std::vector<std::string>& ids_;
    std::vector<std::string> patients_;
    std::map<std::string, std::set<SlideId>> readSlides_;
    std::map<std::pair<std::string, SlideId>, std::size_t> rows_;
};

void setRating(Scorer& scorer, std::size_t row, std::optional<double> percent, const std::string& category) {
    scorer.ratings.resize(std::max(scorer.ratings.size(), row + 1));
    scorer.ratings[row] = percent ? Rating::exactly(*percent) : parseRating(category);
}

/// A rater's reads on glass, and those of each round, are different scorers.
void addReaders(RatingTable& table, const StudyContents& contents, Cases& cases) {
    std::map<std::tuple<std::string, bool, RoundId>, Scorer> readers;
    for (const Read& read : contents.reads) {
        Scorer& reader = readers[{read.rater, read.glass, read.round}];
        const StudySlide* slide = findSlide(contents, read.slide);
        setRating(reader, slide != nullptr ? cases.ofSlide(*slide) : cases.ofPatient(read.patient), read.score.tps,
                  read.score.category);
        reader.unblindedReads += read.blinded || read.glass ? 0 : 1;
    }
    std::map<std::string, int> sittings;
    for (const auto& [key, reader] : readers) {
        ++sittings[std::get<0>(key)];
    }
    for (auto& [key, reader] : readers) {
        const auto& [rater, glass, roundId] = key;
        const auto round = std::ranges::find(contents.rounds, roundId, &Round::id);
        const std::string sitting = glass ? "glass" : round != contents.rounds.end() ? round->name : "no round";
        reader.name = glass || sittings[rater] > 1 ? std::format("{} ({})", rater, sitting) : rater;
        table.scorers.push_back(std::move(reader));
    }
}

/// Each imported column whose every value could be a score.
void addColumns(RatingTable& table, const StudyContents& contents, Cases& cases) {
    std::vector<std::optional<std::size_t>> caseOf(contents.patients.size());
    for (const Covariate& column : contents.covariates) {
        std::unordered_map<std::string_view, std::optional<Rating>> ratings{{"", std::nullopt}};
        bool scores = true;
        for (std::size_t patient = 0; scores && patient < column.size(); ++patient) {
            if (const auto [entry, added] = ratings.try_emplace(column.text(patient)); added) {
                entry->second = parseRating(entry->first);
                scores = entry->second && entry->second->low >= 0 && entry->second->high <= 100;
            }
        }
        if (!scores || ratings.size() == 1) {
            continue;
        }
        Scorer& scorer = table.scorers.emplace_back(Scorer{.name = column.name(), .onlyIfNamed = true});
        for (std::size_t patient = 0; patient < column.size(); ++patient) {
            if (const std::optional<Rating>& rating = ratings[column.text(patient)]) {
                std::optional<std::size_t>& row = caseOf[patient];
                row = row ? *row : cases.ofPatient(contents.patients[patient].id);
                scorer.ratings.resize(std::max(scorer.ratings.size(), *row + 1));
                scorer.ratings[*row] = rating;
            }
        }
    }
}

void addReported(RatingTable& table, const StudyContents& contents, Cases& cases) {
    Scorer reported{.name = "Reported PD-L1"};
    for (const Patient& patient : contents.patients) {
        if (patient.pdL1.percent || parseRating(patient.pdL1.category)) {
            setRating(reported, cases.ofPatient(patient.id), patient.pdL1.percent, patient.pdL1.category);
        }
    }
    if (!reported.ratings.empty()) {
        table.scorers.push_back(std::move(reported));
    }
}

Scorer scorerOf(const StudyModel& model, const StudyContents& contents, const Cases& cases,
                const std::map<SlideId, std::size_t>& rows, Figures figures) {
    const Marker marker = markerOf(
        contents, model, cases.patients().size(),
        [&](const StudySlide& slide) {
            const auto found = rows.find(slide.id);
            return found == rows.end() ? std::nullopt : std::optional(found->second);
        },
        figures);
    const std::set<std::string> trainingSlides(model.trainingSlides.begin(), model.trainingSlides.end());
    std::set<std::string> trainingPatients;
    for (const StudySlide& slide : contents.slides) {
        if (!slide.patient.empty() && trainingSlides.contains(slide.fingerprint)) {
            trainingPatients.insert(slide.patient);
        }
    }
    Scorer scorer{.name = model.identity.name, .isModel = true, .demoModel = marker.model.demo};
    StageCounts stages;
    for (const MarkerValue& value : marker.patients) {
        scorer.seenInTraining.push_back(value.seenInTraining ||
                                        trainingPatients.contains(cases.patients()[scorer.ratings.size()]));
        scorer.ratings.push_back(value.value ? std::optional(Rating::exactly(*value.value)) : std::nullopt);
        stages.add(value.stages);
    }
    if (figures == Figures::Reviewed) {
        scorer.name += " reviewed";
        scorer.onlyIfNamed = true;
        scorer.cautions = stageCautions(scorer.name, stages);
    }
    return scorer;
}

void addModels(RatingTable& table, const StudyContents& contents, Cases& cases) {
    std::set<SlideId> scored;
    for (const auto& [slide, result] : contents.results) {
        if (result.method == Method::Tps) {
            scored.insert(slide);
        }
    }
    for (const Read& read : contents.reads) {
        scored.insert(read.slide);
    }
    std::map<SlideId, std::size_t> rows;
    for (const StudySlide& slide : contents.slides) {
        if (scored.contains(slide.id) && cases.counts(slide)) {
            rows[slide.id] = cases.ofSlide(slide);
        }
    }
    const StudyModel* usual = newestModel(contents, Method::Tps);
    for (const StudyModel& model : contents.models) {
        if (model.task != Method::Tps) {
            continue;
        }
        Scorer& raw = table.scorers.emplace_back(scorerOf(model, contents, cases, rows, Figures::Raw));
        // Each threshold that was tried on a slide is a cell count of its own.
        raw.onlyIfNamed = model.folder.empty() && &model != usual;
        const auto outlined = std::ranges::count_if(resultsOf(contents, model), [&](const auto& entry) {
            const Result& result = *entry.second;
            return rows.contains(entry.first) && !result.regionsHash.empty() && !outlinesChanged(result);
        });
        if (outlined > 0) {
            raw.cautions.push_back(std::format("Outlines steered {} on {} of the slides", raw.name, outlined));
        }
        if (Scorer reviewed = scorerOf(model, contents, cases, rows, Figures::Reviewed); !reviewed.cautions.empty()) {
            raw.cautions.push_back(
                std::format("{} is the raw score; “{}” has the signed and corrected ones", raw.name, reviewed.name));
            table.scorers.push_back(std::move(reviewed));
        }
    }
}

}  // namespace

bool hasOnlyZerosAndOnes(const std::vector<Scorer>& scorers) {
    std::set<double> values;
    for (const Scorer& scorer : scorers) {
        for (const std::optional<Rating>& rating : scorer.ratings) {
            if (rating) {
                if (!rating->isNumber() || (rating->low != 0 && rating->low != 1)) {
                    return false;
                }
                values.insert(rating->low);
            }
        }
    }
    return values.size() == 2;
}

RatingTable ratingTableOf(const StudyContents& contents) {
    requireWholeStudy(contents);
    RatingTable table{.source = contents.title, .synthetic = hasSyntheticData(contents)};
    Cases cases(contents, table.ids);
    addReaders(table, contents, cases);
    addReported(table, contents, cases);
    addColumns(table, contents, cases);
    addModels(table, contents, cases);
    std::set<std::string> names;
    for (Scorer& scorer : table.scorers) {
        scorer.ratings.resize(table.ids.size());
        const std::string name = scorer.name;
        for (int copy = 2; !names.insert(folded(scorer.name)).second; ++copy) {
            scorer.name = std::format("{} ({})", name, copy);
        }
    }
    return table;
}

}  // namespace immunoslide
