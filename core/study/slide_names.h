#pragma once

// Internal to this folder: what a slide's file name says.

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/base/files.h"
#include "core/table/patient.h"

namespace immunoslide {

/// The runs of letters and digits, in lower case.
[[nodiscard]] std::vector<std::string> tokensOf(std::string_view text);

/// "TCGA-05-4244", if the name starts with a TCGA barcode.
[[nodiscard]] std::optional<std::string> tcgaPatientOf(const Path& file);

/// "H&E" or "IHC" if a word of the file's name says so, or else one of its folders' names. Otherwise empty.
[[nodiscard]] std::string stainInName(const Path& file);

struct NameMatch {
    std::optional<std::size_t> name;
    /// Names fit the file, but fit others as well.
    bool ambiguous = false;
};

/// For each file, which of a table's `names` means it. A name may lack the extension, or all from a dot onwards. Its
/// folder matters only where file names repeat.
[[nodiscard]] std::vector<NameMatch> matchListedNames(std::span<const std::string> names, std::span<const Path> files);

/// Finds patients' ids in names, as whole words: "P1" is in "P1_HE" and "p1 b", but not in "P10".
class PatientFinder {
public:
    /// With a `trial`, only its patients are found, and "OAK-318" is also found as "318".
    PatientFinder(std::span<const Patient> patients, const std::string& trial);

    /// The ids in the file's name or, with none there, in the name of its nearest folder that has any.
    [[nodiscard]] std::set<std::string> idsIn(const Path& relativeFile) const;

private:
    [[nodiscard]] std::set<std::string> idsInName(const std::string& name) const;

    /// By their tokens, joined.
    std::unordered_map<std::string, std::set<std::string>> ids_;
    std::size_t mostTokens_ = 0;
};

}  // namespace immunoslide
