#include <algorithm>
#include <cmath>

#include "app/cli/commands.h"
#include "core/annotation/annotation_file.h"
#include "core/annotation/classes.h"
#include "core/annotation/concordance.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

struct AnnotationRequest {
    Path in;
    std::vector<Path> raters;
    Path adjudication;
    Path out;
    Path slide;
    std::optional<MicronsPerPixel> mpp;
    GeoJsonOrigin origin = GeoJsonOrigin::Automatic;
    bool majority = false;
};

std::string shownClass(const std::string& className) {
    return className.empty() ? "Unclassified" : className;
}

/// Reads a command's files against its slide, and gathers what was repaired.
class Exchange {
public:
    explicit Exchange(const AnnotationRequest& request) : request_(request) {
        if (!request.out.empty()) {
            static_cast<void>(exportFormatOf(request.out));
        }
        if (!request.slide.empty()) {
            slide_ = Slide(request.slide).info();
        }
    }

    AnnotationFile read(const Path& path) {
        std::error_code absent;
        if (std::filesystem::equivalent(path, request_.out, absent)) {
            throw InputError("{}: the output would replace an input; choose another name", request_.out.string());
        }
        // NDP.view keeps the annotations of a.ndpi in a.ndpi.ndpa.
        const Path sibling = Path(path).replace_extension();
        if (!slide_ && folded(sibling.extension().string()) == ".ndpi" && std::filesystem::exists(sibling, absent)) {
            slide_ = Slide(sibling).info();
        }
        AnnotationFile file = readAnnotations(path, {.slide = slide_, .origin = request_.origin});
        originKnown_ = originKnown_ && file.originKnown;
        for (const ImportRemark& remark : file.remarks) {
            addRemark(path, remark);
        }
        return file;
    }

    std::vector<Annotation> readInPixels(const Path& path) {
        AnnotationFile file = read(path);
        if (!file.inPixels) {
            throw InputError("{}: NDPA positions count from the centre of the glass slide; name the slide with --slide",
                             path.string());
        }
        return std::move(file.annotations);
    }

    void addRemark(const Path& path, const ImportRemark& remark) {
        remarks_.push_back({{"file", path},
                            {"shape", remark.shape > 0 ? Json(remark.shape) : Json()},
                            {"x", remark.place ? Json(remark.place->x) : Json()},
                            {"y", remark.place ? Json(remark.place->y) : Json()},
                            {"change", remark.change},
                            {"text", std::format("{}: {}", path.string(), remark.text())}});
    }

    void write(std::span<const Annotation> annotations) const {
        writeAnnotations(request_.out, annotations,
                         {.slide = slide_,
                          .notice = slide_ && slide_->synthetic ? "Drawn on a synthetic slide" : "",
                          .originKnown = originKnown_});
    }

    [[nodiscard]] std::optional<PixelSize> pixelSize() const {
        return request_.mpp ? PixelSize::square(*request_.mpp) : slide_ ? slide_->pixelSize : std::nullopt;
    }

    [[nodiscard]] Json finish(Json output) const {
        output.update({{"remarks", remarks_}, {"notice", "Research use only"}});
        if (!request_.out.empty()) {
            output["file"] = request_.out;
        }
        return output;
    }

private:
    const AnnotationRequest& request_;
    std::optional<SlideInfo> slide_;
    bool originKnown_ = true;
    Json remarks_ = Json::array();
};

/// An NDPA file without its slide knows its areas only in µm², and the others only in pixels.
Json summaryOf(std::span<const Annotation> annotations, std::optional<PixelSize> pixelSize, bool inPixels = true) {
    std::map<std::string, std::string> spellings;
    std::map<std::string, double> areas;
    std::map<std::string, int> counts;
    for (const Annotation& annotation : annotations) {
        const std::string shown = shownClass(annotation.className);
        const std::string& name = spellings.try_emplace(classKey(shown), shown).first->second;
        areas[name] += areaOf(annotation.polygons);
        ++counts[name];
    }
    Json pixels = Json::object();
    Json millimeters = Json::object();
    for (const auto& [name, area] : areas) {
        if (inPixels) {
            pixels[name] = area;
            millimeters[name] = pixelSize ? Json(pixelSize->areaOf(area)) : Json();
        } else {
            pixels[name] = pixelSize ? Json(area * 1e-6 / pixelSize->areaOf(1).value) : area == 0 ? Json(0) : Json();
            millimeters[name] = area * 1e-6;
        }
    }
    return {
        {"shapes", annotations.size()}, {"classes", pixels}, {"classes_mm2", millimeters}, {"class_shapes", counts}};
}

Json describeFile(const AnnotationRequest& request) {
    Exchange exchange(request);
    const AnnotationFile file = exchange.read(request.in);
    if (!file.inPixels) {
        exchange.addRemark(request.in, {.change = "its positions are in µm; for pixels, name the slide with --slide"});
    }
    Json output = summaryOf(file.annotations, exchange.pixelSize(), file.inPixels);
    output["format"] = nameOf(file.format);
    return exchange.finish(output);
}

Json convertFile(const AnnotationRequest& request) {
    Exchange exchange(request);
    const std::vector<Annotation> annotations = exchange.readInPixels(request.in);
    exchange.write(annotations);
    return exchange.finish(summaryOf(annotations, exchange.pixelSize()));
}

Json figuresOf(const Concordance& concordance) {
    Json byClass = Json::array();
    Json dice = Json::object();
    for (const ClassConcordance& summary : concordance.classes) {
        Json pairs = Json::array();
        for (const PairDice& pair : summary.pairs) {
            pairs.push_back({{"first", pair.first},
                             {"second", pair.second},
                             {"dice", orNull(pair.dice)},
                             {"dice_where_both_drew", orNull(pair.diceWhereBothDrew)}});
        }
        dice[shownClass(summary.className)] = orNull(summary.dice);
        byClass.push_back({{"name", shownClass(summary.className)},
                           {"agreed", summary.agreedArea},
                           {"discarded", summary.discardedArea},
                           {"dice", orNull(summary.dice)},
                           {"dice_where_both_drew", orNull(summary.diceWhereBothDrew)},
                           {"pairs", pairs}});
    }
    Json conflicts = Json::array();
    for (const Conflict& conflict : concordance.conflicts) {
        Json opinions = Json::array();
        for (const Opinion& opinion : conflict.opinions) {
            opinions.push_back({{"rater", opinion.rater.empty() ? "adjudication" : opinion.rater},
                                {"class", shownClass(opinion.className)},
                                {"area", opinion.area}});
        }
        const auto [x, y, width, height] = conflict.bounds;
        conflicts.push_back({{"area", conflict.area}, {"rect", {x, y, width, height}}, {"opinions", opinions}});
    }
    return {{"dice", dice},
            {"by_class", byClass},
            {"conflicts", conflicts},
            {"areas",
             {{"agreed", concordance.agreed.area},
              {"conflicting", concordance.conflicting.area},
              {"seen_by_one", concordance.seenByOne.area},
              {"seen_by_some", concordance.seenBySome.area},
              {"excluded", concordance.excluded.area},
              {"discarded", concordance.discardedArea()},
              {"adjudicated", concordance.adjudicatedArea}}}};
}

Json findConsensus(const AnnotationRequest& request) {
    Exchange exchange(request);
    const auto readAreas = [&](const Path& path) {
        std::vector<Annotation> annotations = exchange.readInPixels(path);
        if (const std::size_t others =
                std::erase_if(annotations, [](const auto& one) { return one.polygons.empty(); })) {
            exchange.addRemark(path, {.change = std::format("points and lines are not compared ({})", others)});
        }
        return annotations;
    };
    std::vector<RaterAnnotations> raters;
    for (const Path& path : request.raters) {
        if (std::ranges::contains(raters, path.string(), &RaterAnnotations::rater)) {
            exchange.addRemark(path, {.change = "it was given again, and counts as another rater"});
        }
        raters.push_back({.rater = path.string(), .annotations = readAreas(path)});
    }
    const auto adjudication =
        request.adjudication.empty() ? std::vector<Annotation>() : readAreas(request.adjudication);
    const Concordance concordance =
        concordanceOf(raters, request.majority ? AgreementRule::Majority : AgreementRule::Unanimous, adjudication,
                      Invocation::progress());
    const std::vector<Annotation> consensus = consensusAnnotations(concordance);
    exchange.write(consensus);
    Json output = summaryOf(consensus, exchange.pixelSize());
    output.update(figuresOf(concordance));
    output.update({{"raters", raters.size()}, {"rule", request.majority ? "majority" : "unanimous"}});
    return exchange.finish(output);
}

Json wholeNumber(const Json& value) {
    return value.is_null() ? value : Json(std::llround(value.get<double>()));
}

/// Classes as a table, areas to the pixel, and conflicts only counted.
std::string readableAnnotations(const Json& output) {
    Json shown;
    for (const char* key : {"file", "format", "raters", "rule", "shapes"}) {
        if (output.contains(key)) {
            shown[key] = output[key];
        }
    }
    if (output.contains("by_class")) {
        shown["conflicts"] = output["conflicts"].size();
        for (const auto& [name, area] : output["areas"].items()) {
            shown["px2_" + name] = wholeNumber(area);
        }
        for (Json row : output["by_class"]) {
            row.update({{"px2_agreed", wholeNumber(row["agreed"])}, {"px2_discarded", wholeNumber(row["discarded"])}});
            for (const char* key : {"pairs", "agreed", "discarded"}) {
                row.erase(key);
            }
            shown["classes"].push_back(row);
        }
    } else {
        for (const auto& [name, area] : output["classes"].items()) {
            shown["classes"].push_back({{"name", name},
                                        {"shapes", output["class_shapes"][name]},
                                        {"px2", wholeNumber(area)},
                                        {"mm2", output["classes_mm2"][name]}});
        }
    }
    std::string text = readable(shown) + '\n';
    for (const Json& remark : output["remarks"]) {
        text += remark["text"].get<std::string>() + '\n';
    }
    return text + "Research use only\n";
}

}  // namespace

void addAnnotationCommands(CLI::App& app, Commands& commands) {
    const auto request = std::make_shared<AnnotationRequest>();
    CLI::App* group = app.add_subcommand("annotations", "Describe, convert and compare annotation files");
    group->require_subcommand(1);
    CLI::App* info = group->add_subcommand("info", "Count a file's shapes and the area of each class");
    CLI::App* convert = group->add_subcommand("convert", "Save a file as QuPath GeoJSON or ASAP XML");
    CLI::App* consensus = group->add_subcommand("consensus", "Save the areas on which raters agree");
    const std::string inHelp = "QuPath GeoJSON, ASAP XML, ImageScope XML or Hamamatsu NDPA";
    const std::string outHelp = "A .geojson or .json file for QuPath, or .xml for ASAP";
    info->add_option("file", request->in, inHelp)->required();
    convert->add_option("in", request->in, inHelp)->required();
    convert->add_option("out", request->out, outHelp)->required();
    consensus->add_option("files", request->raters, "One annotation file for each rater")->required()->expected(2, -1);
    consensus->add_option("-o,--out", request->out, outHelp)->required();
    consensus->add_flag("--majority", request->majority, "Accept what more than half of the raters drew");
    consensus->add_option("--adjudication", request->adjudication, "A file that decides wherever it has shapes");
    for (CLI::App* command : {info, convert, consensus}) {
        CLI::Option* slide = command->add_option("--slide", request->slide,
                                                 "The annotated slide: needed for NDPA, and where QuPath crops");
        addMppOption(*command, request->mpp);
        command
            ->add_option_function<std::string>(
                "--origin",
                [request, slide](const std::string& name) {
                    request->origin = name == "slide" ? GeoJsonOrigin::Slide : GeoJsonOrigin::ScannedArea;
                    if (name != "slide" && slide->count() == 0) {
                        throw CLI::RequiresError("--origin scanned-area", "--slide");
                    }
                },
                "Whose corner is 0,0 in GeoJSON that does not say")
            ->check(CLI::IsMember({"slide", "scanned-area"}));
    }
    commands[info] = {[request](Invocation&) { return describeFile(*request); }, readableAnnotations};
    commands[convert] = {[request](Invocation&) { return convertFile(*request); }, readableAnnotations};
    commands[consensus] = {[request](Invocation&) { return findConsensus(*request); }, readableAnnotations};
}

}  // namespace immunoslide
