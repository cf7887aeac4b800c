#include "core/study/slide_names.h"

#include <algorithm>
#include <cctype>

#include <QRegularExpression>

#include "core/base/text.h"
#include "core/table/clinical_values.h"

namespace immunoslide {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

std::string joined(std::span<const std::string> tokens) {
    std::string key;
    for (const std::string& token : tokens) {
        key += (key.empty() ? "" : "-") + token;
    }
    return key;
}

std::set<std::string> stainsIn(const std::string& name) {
    std::set<std::string> stains;
    const std::vector<std::string> tokens = tokensOf(name);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        // "H&E" and "PD-L1" are two tokens each.
        for (const std::string& word : {tokens[at], at + 1 < tokens.size() ? tokens[at] + tokens[at + 1] : ""}) {
            if (const std::optional<std::string> stain = parseStain(word)) {
                stains.insert(*stain);
            }
        }
        // Left to the default stain, these would be scored as H&E.
        static const QRegularExpression otherMarker(
            QStringLiteral("^(cd(3|4|8|20|31|34|45|56|68|163)|ck(5|7|20)|ki67|ttf1|her2|foxp3)$"));
        if (const QString token = QString::fromStdString(tokens[at]); otherMarker.match(token).hasMatch()) {
            stains.insert(token.toUpper().toStdString());
        }
    }
    return stains;
}

/// "a.b.svs" gives itself, "a.b" and "a".
std::vector<std::string> shortenings(const Path& file) {
    std::vector<std::string> names{folded(file.filename().string())};
    while (names.back().find('.', 1) != std::string::npos) {
        std::string shorter = names.back().substr(0, names.back().rfind('.'));
        names.push_back(std::move(shorter));
    }
    return names;
}

/// Without the folders that only say where to start from.
std::string nameKey(const Path& name) {
    std::string key;
    for (const Path& part : name.lexically_normal().relative_path()) {
        if (part != ".." && part != ".") {
            key += "/" + folded(part.string());
        }
    }
    return key;
}

}  // namespace

std::vector<std::string> tokensOf(std::string_view text) {
    std::vector<std::string> tokens(1);
    for (const char c : folded(text)) {
        if (isDigit(c) || (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80) {
            tokens.back() += c;
        } else if (!tokens.back().empty()) {
            tokens.emplace_back();
        }
    }
    if (tokens.back().empty()) {
        tokens.pop_back();
    }
    return tokens;
}

std::optional<std::string> tcgaPatientOf(const Path& file) {
    static const QRegularExpression barcode(QStringLiteral("^TCGA-[A-Z0-9]{2}-[A-Z0-9]{4}(?![A-Z0-9])"));
    const QRegularExpressionMatch match = barcode.match(QString::fromStdString(file.filename().string()).toUpper());
    return match.hasMatch() ? std::optional(match.captured().toStdString()) : std::nullopt;
}

std::string stainInName(const Path& file) {
    // A barcode's site may well be "HE".
    std::set<std::string> stains = tcgaPatientOf(file) ? std::set<std::string>() : stainsIn(file.stem().string());
    for (Path folder = file.parent_path(); stains.empty() && folder.has_filename(); folder = folder.parent_path()) {
        // The whole name: "PD-L1 study" may hold slides of any stain.
        if (const std::optional<std::string> stain = parseStain(folder.filename().string())) {
            stains.insert(*stain);
        }
    }
    return stains.size() == 1 ? *stains.begin() : "";
}

std::vector<NameMatch> matchListedNames(std::span<const std::string> names, std::span<const Path> files) {
    // Each name under all its endings: "/a.svs", "/p1/a.svs".
    std::unordered_map<std::string, std::vector<std::size_t>> namesEnding;
    for (std::size_t name = 0; name < names.size(); ++name) {
        const std::string key = nameKey(names[name]);
        for (std::size_t at = 0; at != std::string::npos && !key.empty(); at = key.find('/', at + 1)) {
            namesEnding[key.substr(at)].push_back(name);
        }
    }
    // Each file claims the longest ending that a name has. Of two claims on one name, the longer wins.
    std::vector<NameMatch> matches(files.size());
    std::vector<std::size_t> depths(files.size());
    std::unordered_map<std::size_t, std::vector<std::size_t>> claims;
    for (std::size_t file = 0; file < files.size(); ++file) {
        const std::vector<std::string> shorter = shortenings(files[file]);
        const auto known =
            std::ranges::find_if(shorter, [&](const std::string& name) { return namesEnding.contains("/" + name); });
        if (known == shorter.end()) {
            continue;
        }
        std::string ending = "/" + *known;
        for (Path folder = files[file].parent_path(); folder.has_filename(); folder = folder.parent_path()) {
            std::string longer = "/" + folded(folder.filename().string()) + ending;
            if (!namesEnding.contains(longer)) {
                break;
            }
            ending = std::move(longer);
            ++depths[file];
        }
        const std::vector<std::size_t>& candidates = namesEnding.at(ending);
        if (candidates.size() == 1) {
            claims[candidates.front()].push_back(file);
        } else {
            matches[file].ambiguous = true;
        }
    }
    for (auto& [name, claimants] : claims) {
        const std::size_t deepest =
            depths[std::ranges::max(claimants, {}, [&](std::size_t file) { return depths[file]; })];
        std::erase_if(claimants, [&](std::size_t file) { return depths[file] < deepest; });
        for (const std::size_t file : claimants) {
            matches[file] = claimants.size() == 1 ? NameMatch{.name = name} : NameMatch{.ambiguous = true};
        }
    }
    return matches;
}

PatientFinder::PatientFinder(std::span<const Patient> patients, const std::string& trial) {
    const auto add = [&](std::string_view spelling, const std::string& id) {
        const std::vector<std::string> tokens = tokensOf(spelling);
        mostTokens_ = std::max(mostTokens_, tokens.size());
        ids_[joined(tokens)].insert(id);
    };
    for (const Patient& patient : patients) {
        if (trial.empty() || patient.trial == trial) {
            add(patient.id, patient.id);
        }
        if (!trial.empty() && patient.trial == trial && patient.id.starts_with(trial + "-")) {
            add(std::string_view(patient.id).substr(trial.size() + 1), patient.id);
        }
    }
}

std::set<std::string> PatientFinder::idsInName(const std::string& name) const {
    const std::vector<std::string> tokens = tokensOf(name);
    if (const auto whole = ids_.find(joined(tokens)); whole != ids_.end() && !tokens.empty()) {
        return whole->second;
    }
    std::set<std::string> found;
    bool afterNumber = false;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        // In "99_2", 2 is a block or a section, and not patient 2.
        const bool mayStartAnId = !afterNumber || !std::ranges::all_of(tokens[first], isDigit);
        for (std::size_t count = 1; mayStartAnId && count <= std::min(mostTokens_, tokens.size() - first); ++count) {
            if (const auto ids = ids_.find(joined(std::span(tokens).subspan(first, count))); ids != ids_.end()) {
                found.insert(ids->second.begin(), ids->second.end());
            }
        }
        afterNumber = afterNumber || std::ranges::any_of(tokens[first], isDigit);
    }
    return found;
}

std::set<std::string> PatientFinder::idsIn(const Path& relativeFile) const {
    if (const std::optional<std::string> barcode = tcgaPatientOf(relativeFile)) {
        const auto found = ids_.find(joined(tokensOf(*barcode)));
        return found == ids_.end() ? std::set<std::string>() : found->second;
    }
    std::set<std::string> found = idsInName(relativeFile.stem().string());
    for (Path folder = relativeFile.parent_path(); folder.has_filename(); folder = folder.parent_path()) {
        // "7/2.svs" may be patient 7's second slide or patient 2's in batch 7.
        const std::string name = folder.filename().string();
        if (found.empty() || ids_.contains(joined(tokensOf(name)))) {
            found.merge(idsInName(name));
        }
    }
    return found;
}

}  // namespace immunoslide
