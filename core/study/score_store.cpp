#include "core/study/score_store.h"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include <QString>

#include "core/base/text.h"
#include "core/study/score_rows.h"
#include "core/study/study_database.h"
#include "core/tps/assay.h"

namespace immunoslide {
namespace {

constexpr qsizetype longestNote = 1000;

const std::string& noCorrections() {
    static const std::string text = toJsonText(Corrections{});
    return text;
}

CorrectedScore scoreAt(StudyDatabase& database, std::int64_t position) {
    SQLite::Statement row = database.query(
        "SELECT slide, result, rater, time, corrections, score.json, signed FROM score "
        "JOIN result ON result.id = score.result WHERE score.position = ?",
        position);
    row.executeStep();
    try {
        return {.slide = row.getColumn(0).getInt64(),
                .resultId = row.getColumn(1).getString(),
                .rater = row.getColumn(2).getString(),
                .time = row.getColumn(3).getString(),
                .corrections = row.getColumn(4).getString(),
                .result = resultFromJsonText(row.getColumn(5).getString()),
                .isSigned = row.getColumn(6).getInt() != 0};
    } catch (const InputError& error) {
        throw InputError("{}, a corrected score of result {}: {}", database.file().string(),
                         row.getColumn(1).getString(), error.what());
    }
}

/// A stored TPS result that is being corrected or signed.
class Review {
public:
    Review(StudyDatabase& database, const std::string& resultId) : database_(database), rater_(actingRater(database)) {
        SQLite::Statement row = database.query(
            "SELECT json, slide, path, coalesce(user_mpp, file_mpp) FROM result JOIN slide ON slide.id = result.slide "
            "WHERE result.id = ?",
            resultId);
        if (!row.executeStep()) {
            throw InputError("{}: the study has no result {}", database.file().string(), resultId);
        }
        raw_ = resultFromJsonText(row.getColumn(0).getString());
        slide_ = {.id = row.getColumn(1).getInt64(), .path = database.absolutePath(row.getColumn(2).getString())};
        if (!row.isColumnNull(3)) {
            slide_.mpp = MicronsPerPixel{row.getColumn(3).getDouble()};
        }
        if (raw_.method != Method::Tps) {
            throw refusal("only a PD-L1 score can be corrected or signed");
        }
        if (raw_.status == Status::Failed) {
            throw refusal("the analysis failed, so there is no score to correct or sign");
        }
    }

    CorrectedScore correct(const Corrections& corrections) {
        Corrections stored = corrections;
        stored.note.clear();
        const std::string text = toJsonText(stored);
        SQLite::Statement newest = database_.query(
            "SELECT position, corrections FROM score WHERE result = ? ORDER BY position DESC LIMIT 1", raw_.id);
        if (!newest.executeStep()) {
            if (stored.empty()) {
                return located({.slide = slide_.id, .resultId = raw_.id, .corrections = text, .result = raw_});
            }
        } else if (newest.getColumn(1).getString() == text) {
            return located(scoreAt(database_, newest.getColumn(0).getInt64()));
        }
        const Result figures = figuresFor(stored);
        database_.audit("correct score", summary(stored, figures));
        return store(text, figures, /*isSigned=*/false);
    }

    CorrectedScore sign(Corrections corrections) {
        corrections.note = std::string(trimmed(corrections.note));
        if (QString::fromStdString(corrections.note).size() > longestNote) {
            throw refusal(std::format("a note can have at most {} characters", longestNote));
        }
        if (rater_.key == raterKey("unknown")) {
            throw refusal("a signature needs your name; give it in Preferences, or with --as");
        }
        if (isStale(raw_, slide_)) {
            throw refusal("its pixel size has changed since this result; run the analysis again before signing");
        }
        if (std::ranges::contains(resultsWithChangedOutlines(database_), raw_.id)) {
            throw refusal("its outlines have changed since this result; run the analysis again before signing");
        }
        const Result figures = figuresFor(corrections);
        if (figures.status == Status::NeedsReview) {
            throw refusal("it needs review before it can be signed. " + figures.reason);
        }
        const std::string text = toJsonText(corrections);
        SQLite::Statement last = database_.query(
            "SELECT score.position FROM score JOIN result ON result.id = score.result WHERE slide = ? AND signed "
            "ORDER BY score.position DESC LIMIT 1",
            slide_.id);
        const bool amends = last.executeStep();
        if (amends) {
            const CorrectedScore before = scoreAt(database_, last.getColumn(0).getInt64());
            if (before.resultId == raw_.id && before.corrections == text && sameRater(before.rater, rater_.name)) {
                return located(before);
            }
            if (corrections.note.empty()) {
                throw refusal(std::format("{} has signed it as {}; to amend that, give a note with the reason",
                                          before.rater, headline(before.result)));
            }
        }
        database_.audit(amends ? "amend signed score" : "sign score",
                        summary(corrections, figures) + (corrections.note.empty() ? "" : "; " + corrections.note));
        return store(text, figures, /*isSigned=*/true);
    }

private:
    [[nodiscard]] InputError refusal(const std::string& cause) const {
        return InputError("{}: {}", slide_.path.filename().string(), cause);
    }

    [[nodiscard]] CorrectedScore located(CorrectedScore score) const {
        score.result.slide = slide_.path;
        return score;
    }

    [[nodiscard]] std::string summary(const Corrections& corrections, const Result& figures) const {
        return std::format("slide {}, result {}: {} (raw: {}); corrections: {}", slide_.id, raw_.id, headline(figures),
                           headline(raw_), describe(corrections));
    }

    Result figuresFor(const Corrections& corrections) try {
        if (corrections.empty()) {
            return raw_;
        }
        ScoreCache& cache = database_.scoreCache();
        if (!cache.scorer || cache.scoredResult != raw_.id) {
            cache.scorer = TpsScorer(raw_, readLayers(database_, raw_.id));
            cache.scoredResult = raw_.id;
        }
        return cache.scorer->score(corrections).result;
    } catch (const InputError& error) {
        throw refusal(error.what());
    }

    CorrectedScore store(const std::string& corrections, const Result& figures, bool isSigned) {
        database_.execute("DELETE FROM score WHERE result = ? AND rater_key = ? AND NOT signed", raw_.id, rater_.key);
        database_.execute(
            "INSERT INTO score (result, rater, rater_key, signed, corrections, json) VALUES (?, ?, ?, ?, ?, ?)",
            raw_.id, rater_.name, rater_.key, isSigned, corrections, toJsonText(figures));
        SQLite::Statement added = database_.query("SELECT max(position) FROM score");
        added.executeStep();
        return located(scoreAt(database_, added.getColumn(0).getInt64()));
    }

    StudyDatabase& database_;
    ActingRater rater_;
    Result raw_;
    StudySlide slide_;
};

}  // namespace

ScoreStore Study::scores() const {
    return ScoreStore(*database_);
}

CorrectedScore ScoreStore::correct(const std::string& resultId, const Corrections& corrections) {
    return database_->write([&] { return Review(*database_, resultId).correct(corrections); });
}

CorrectedScore ScoreStore::sign(const std::string& resultId, const Corrections& corrections) {
    return database_->write([&] { return Review(*database_, resultId).sign(corrections); });
}

std::vector<CorrectedScore> readCorrectedScores(StudyDatabase& database) {
    // A row never changes, and its position is never used again.
    std::map<std::int64_t, CorrectedScore> known = std::exchange(database.scoreCache().scores, {});
    std::vector<CorrectedScore> scores;
    SQLite::Statement row = database.query(
        "SELECT score.position, path FROM score JOIN result ON result.id = score.result "
        "JOIN slide ON slide.id = result.slide ORDER BY score.position");
    while (row.executeStep()) {
        const std::int64_t position = row.getColumn(0).getInt64();
        const auto found = known.find(position);
        scores.push_back(database.scoreCache().scores[position] =
                             found != known.end() ? std::move(found->second) : scoreAt(database, position));
        scores.back().result.slide = database.absolutePath(row.getColumn(1).getString());
    }
    return scores;
}

std::string_view nameOf(ScoreStage stage) {
    return std::array{"raw", "corrected", "signed"}.at(static_cast<std::size_t>(stage));
}

ScoreStage SlideScores::stage() const {
    if (signedScore != nullptr) {
        return ScoreStage::Signed;
    }
    return corrected != nullptr ? ScoreStage::Corrected : ScoreStage::Raw;
}

const Result& SlideScores::counting() const {
    if (signedScore != nullptr) {
        return signedScore->result;
    }
    return corrected != nullptr ? corrected->result : *raw;
}

std::map<SlideId, SlideScores> tpsScores(const StudyContents& contents, const StudyModel* model) {
    std::map<SlideId, SlideScores> scores;
    if (model != nullptr) {
        for (const auto& [slide, result] : resultsOf(contents, *model)) {
            scores[slide].raw = result;
        }
    } else {
        for (const auto& [key, result] : newestResults(contents)) {
            if (key.second == Method::Tps) {
                scores[key.first].raw = result;
            }
        }
    }
    for (const CorrectedScore& score : contents.correctedScores) {
        if (score.isSigned) {
            scores[score.slide].signedScore = &score;
        }
        const auto own = scores.find(score.slide);
        if (own != scores.end() && own->second.raw != nullptr && own->second.raw->id == score.resultId) {
            own->second.corrected = score.isSigned || score.corrections != noCorrections() ? &score : nullptr;
        }
    }
    for (auto& [slide, own] : scores) {
        own.stale = own.signedScore == nullptr && isStale(*own.raw, *findSlide(contents, slide));
    }
    return scores;
}

const Result* findResult(const StudyContents& contents, std::string_view id) {
    const auto found =
        std::ranges::find_if(contents.results, [&](const StudyResult& stored) { return stored.result.id == id; });
    return found != contents.results.end() ? &found->result : nullptr;
}

StudyModel cellCountModel(const Assay& assay) {
    return {.identity = cellCountIdentity(assay), .task = Method::Tps, .stain = "IHC"};
}

}  // namespace immunoslide
