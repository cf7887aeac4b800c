// The `round`, `reads` and `package` commands.

#include <algorithm>
#include <memory>

#include "app/cli/acting_rater.h"
#include "app/cli/commands.h"
#include "app/cli/review_lookup.h"
#include "core/study/study.h"

namespace immunoslide {
namespace {

/// The arguments of all these commands; each uses a few.
struct ReviewRequest {
    Path study;
    std::string round;
    std::string rater;
    std::string reason;
    std::string slide;
    std::string tps;
    RoundPlan plan;
    std::vector<std::string> slides;
    bool allSlides = false;
    GlassTable glass;
    bool allColumns = false;
    PackageRequest package;
    std::vector<Path> packages;
};

/// With no name, the only open round, or else the only round.
const Round& roundNamed(const StudyContents& contents, const std::string& name) {
    const bool anyOpen = std::ranges::any_of(contents.rounds, isOpen);
    std::vector<const Round*> found;
    std::vector<std::string> names;
    for (const Round& round : contents.rounds) {
        names.push_back(round.name);
        if (name.empty() ? !anyOpen || isOpen(round) : folded(round.name) == folded(name)) {
            found.push_back(&round);
        }
    }
    if (names.empty()) {
        throw InputError("{}: the study has no round; `round start` makes one", contents.file.string());
    }
    if (found.size() != 1) {
        throw InputError("{}: give --round as one of: {}", contents.file.string(), listed(names));
    }
    return *found.front();
}

Json orNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json viewer(const StudyContents& contents) {
    return {{"as", contents.rater},
            {"blinded", contents.blinded},
            {"synthetic", contents.synthetic},
            {"notice", "Research use only"}};
}

Json readOutput(const StudyContents& contents, const Read& read) {
    const StudySlide* slide = findSlide(contents, read.slide);
    const auto round = std::ranges::find(contents.rounds, read.round, &Round::id);
    return {{"patient", orNull(read.patient)},
            {"slide", slide != nullptr ? Json(slide->name) : Json()},
            {"rater", read.rater},
            {"round", round != contents.rounds.end() ? Json(round->name) : Json()},
            {"medium", read.glass ? "glass" : "digital"},
            {"blinded", read.glass ? Json() : Json(read.blinded)},
            {"tps", read.score.tps ? Json(*read.score.tps) : Json()},
            {"category", orNull(read.score.category)},
            {"not_evaluable", orNull(read.score.notEvaluable)},
            {"submitted", read.submitted}};
}

Json listRounds(const ReviewRequest& /*request*/, Study& study, Invocation& /*invocation*/) {
    const StudyContents contents = study.contents();
    Json output = viewer(contents);
    output["raters"] = Json::array();
    for (const Round& round : contents.rounds) {
        for (const RoundRater& rater : round.raters) {
            const Unblinding unblinding = rater.unblinding.value_or(Unblinding{});
            output["raters"].push_back({{"name", rater.name},
                                        {"round", round.name},
                                        {"seed", round.seed ? Json(*round.seed) : Json()},
                                        {"cases", round.cases.size()},
                                        {"read", rater.reads},
                                        {"unblinded", orNull(unblinding.time)},
                                        {"unblinded_by", orNull(unblinding.by)},
                                        {"unblinded_because", orNull(unblinding.reason)}});
        }
    }
    return output;
}

Json startRound(const ReviewRequest& request, Study& study, Invocation& invocation) {
    const StudyContents contents = study.contents();
    RoundPlan plan = request.plan;
    for (const std::string& name : request.slides) {
        plan.slides.push_back(slideNamed(contents, name).id);
    }
    const bool onlyIhc = !request.allSlides && std::ranges::contains(contents.slides, "IHC", &StudySlide::stain);
    for (const StudySlide& slide : contents.slides) {
        if (request.slides.empty() && (!onlyIhc || slide.stain == "IHC")) {
            plan.slides.push_back(slide.id);
        }
    }
    study.review().createRound(plan);
    return listRounds(request, study, invocation);
}

Json listCases(const ReviewRequest& request, Study& study, Invocation& /*invocation*/) {
    const StudyContents contents = study.contents();
    const Round& round = roundNamed(contents, request.round);
    Json output = viewer(contents);
    output["round"] = round.name;
    for (const RoundCase& entry : round.cases) {
        Json row{{"name", entry.alias}};
        if (contents.blinded) {
            row["read"] = std::ranges::contains(contents.reads, entry.slide, &Read::slide);
        } else {
            const StudySlide& slide = *findSlide(contents, entry.slide);
            row.update({{"slide", slide.name}, {"patient", orNull(slide.patient)}});
        }
        output["cases"].push_back(std::move(row));
    }
    return output;
}

Json unblind(const ReviewRequest& request, Study& study, Invocation& invocation) {
    const StudyContents contents = study.contents();
    const std::string rater = request.rater.empty() && contents.blinded ? contents.rater : request.rater;
    study.review().unblind(roundNamed(contents, request.round).id, request.reason, rater);
    return listRounds(request, study, invocation);
}

Json submitRead(const ReviewRequest& request, Study& study, Invocation& /*invocation*/) {
    const StudyContents before = study.contents();
    const SlideId slide = slideNamed(before, request.slide).id;
    study.review().submit(slide, parseTps(request.tps).value_or(VisualScore{.notEvaluable = request.reason}));
    const StudyContents after = study.contents();
    const Read* read = standingOf(after.rounds, after.reads, after.rater, slide).locked;
    Json output = viewer(after);
    output.update(read != nullptr ? readOutput(after, *read) : Json::object());
    return output;
}

Json importReads(const ReviewRequest& request, Study& study, Invocation& /*invocation*/) {
    GlassTable table = request.glass;
    if (request.allColumns) {
        table.raters = outlineOf(table).raters;
    }
    const GlassImport counts = study.review().importGlassScores(table);
    return {{"added", counts.added},
            {"already_there", counts.alreadyThere},
            {"empty", counts.empty},
            {"raters", counts.raters}};
}

Json listReads(const ReviewRequest& /*request*/, Study& study, Invocation& /*invocation*/) {
    const StudyContents contents = study.contents();
    Json output = viewer(contents);
    output["reads"] = Json::array();
    for (const Read& read : contents.reads) {
        output["reads"].push_back(readOutput(contents, read));
    }
    return output;
}

Json exportPackage(const ReviewRequest& request, Study& study, Invocation& /*invocation*/) {
    const StudyContents contents = study.contents();
    const Round& round = roundNamed(contents, request.round);
    PackageRequest package = request.package;
    package.round = round.id;
    study.review().exportPackage(package, Invocation::progress());
    return {{"file", package.file},
            {"reader", package.reader},
            {"round", round.name},
            {"cases", round.cases.size()},
            {"slide_folder", package.copySlides ? Json(slideFolderOf(package.file)) : Json()}};
}

Json mergePackages(const ReviewRequest& request, Study& study, Invocation& invocation) {
    Json output{{"packages", Json::array()}, {"conflicts", Json::array()}, {"failures", Json::array()}};
    for (const Path& package : request.packages) {
        try {
            const PackageMerge merge = study.review().mergePackage(package);
            output["packages"].push_back({{"file", package},
                                          {"reader", merge.reader},
                                          {"round", merge.round},
                                          {"reads_added", merge.readsAdded},
                                          {"shapes_added", merge.shapesAdded},
                                          {"shapes_changed", merge.shapesChanged},
                                          {"shapes_removed", merge.shapesRemoved},
                                          {"classes_added", merge.classesAdded}});
            for (const std::string& conflict : merge.conflicts) {
                output["conflicts"].push_back({{"name", merge.reader}, {"what", conflict}});
            }
        } catch (const InputError& error) {
            output["failures"].push_back({{"error", error.what()}});
            invocation.partlyFailed = true;
        }
    }
    return output;
}

/// Adds subcommands that take a study first.
class Group {
public:
    Group(CLI::App& app, Commands& commands, const std::string& name, const std::string& help)
        : parent_(app.add_subcommand(name, help)->require_subcommand(1)), commands_(commands) {}

    CLI::App* add(const std::string& name, const std::string& help,
                  Json (*action)(const ReviewRequest&, Study&, Invocation&)) {
        CLI::App* command = parent_->add_subcommand(name, help);
        command->add_option("study", request_->study, "The study's file")->required();
        commands_[command].run = [action, request = request_](Invocation& invocation) {
            Study study = Study::open(request->study, actor());
            return action(*request, study, invocation);
        };
        return command;
    }
    CLI::App* withRound(CLI::App* command) {
        command->add_option("--round", request_->round, "Its name; the open round by default");
        return command;
    }
    [[nodiscard]] ReviewRequest& request() { return *request_; }

private:
    CLI::App* parent_;
    Commands& commands_;
    std::shared_ptr<ReviewRequest> request_ = std::make_shared<ReviewRequest>();
};

void addRoundCommands(Group group) {
    ReviewRequest& request = group.request();
    CLI::App* start = group.add("start", "Blind some raters, and give them cases in a seeded order", startRound);
    start->add_option("--raters", request.plan.raters, "Names, with commas between")->delimiter(',')->required();
    start->add_option("--name", request.plan.name, "Raters see it");
    start->add_option("--seed", request.plan.seed, "Drawn at random by default, and recorded");
    start->add_option("--slides", request.slides, "Names or paths; by default the IHC slides, or all if there is none")
        ->excludes(start->add_flag("--all-slides", request.allSlides, "Whatever their stain"));
    group.add("list", "Show each rater's progress, and any unblinding", listRounds);
    group.withRound(group.add("cases", "List a round's cases in order", listCases));
    CLI::App* unblinding = group.withRound(group.add("unblind", "End the blinding for good, and log it", unblind));
    unblinding->add_option("--reason", request.reason, "For the log")->required();
    unblinding->add_option("--rater", request.rater, "Only this rater; by default all, or only you if you are blinded");
}

void addReadCommands(Group group) {
    ReviewRequest& request = group.request();
    CLI::App* submit = group.add("submit", "Lock your visual TPS of a slide", submitRead);
    submit->add_option("slide", request.slide, "Its name, or its alias in a blinded round")->required();
    CLI::App* score = submit->add_option_group("score", "The read")->require_option(1);
    score->add_option("--tps", request.tps, "0 to 100, or a category such as \"<1\"")
        ->check([](const std::string& text) { return parseTps(text) ? "" : "give a number from 0 to 100, or \"<1\""; });
    score->add_option("--not-evaluable", request.reason, "The reason");
    CLI::App* import = group.add("import", "Lock the glass-slide scores of a table", importReads);
    import->add_option("table", request.glass.file, "CSV, TSV or xlsx")->required();
    import->add_option("--sheet", request.glass.sheet, "Of a workbook");
    import->add_option("--raters", request.glass.raters, "Whose scores: in a wide table, the columns")
        ->delimiter(',')
        ->excludes(import->add_flag("--all-columns", request.allColumns, "Every column with scores is a rater"));
    group.add("list", "List the reads that you may see", listReads);
}

void addPackageCommands(Group group) {
    ReviewRequest& request = group.request();
    CLI::App* exporting = group.withRound(group.add("export", "Write a study for one blinded reader", exportPackage));
    exporting->add_option("--reader", request.package.reader, "One of the round's raters")->required();
    exporting->add_option("-o,--out", request.package.file, "A new .immunoslide file")->required();
    exporting->add_flag("--copy-slides", request.package.copySlides,
                        "Copy the slides beside it, under their aliases; they keep the label image and metadata");
    group.add("merge", "Take in the work in readers' packages", mergePackages)
        ->add_option("packages", request.packages, "Their files")
        ->required();
}

}  // namespace

void addReviewCommands(CLI::App& app, Commands& commands) {
    addRoundCommands({app, commands, "round", "Blinded rounds of a study"});
    addReadCommands({app, commands, "reads", "Raters' visual scores in a study"});
    addPackageCommands({app, commands, "package", "Rounds read on other workstations"});
}

}  // namespace immunoslide
