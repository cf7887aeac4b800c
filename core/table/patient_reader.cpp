#include "core/table/patient_reader.h"

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/table/cell_value.h"
#include "core/table/clinical_values.h"
#include "core/table/table.h"
#include "core/table/total_row.h"

namespace immunoslide {

PatientReader::PatientReader(const Table& table, const CohortMapping& mapping, std::vector<Question>& questions)
    : table_(table),
      mapping_(mapping),
      patient_(mappedColumn(table, mapping.patient)),
      trial_(mappedColumn(table, mapping.trial.column)),
      arm_(mappedColumn(table, mapping.arm.column)),
      role_(mappedColumn(table, mapping.role.column)),
      response_(mappedColumn(table, mapping.response)),
      pdL1_(mappedColumn(table, mapping.pdL1)),
      slide_(mappedColumn(table, mapping.slide)),
      stain_(mappedColumn(table, mapping.stain.column)),
      mpp_(mappedColumn(table, mapping.mpp)),
      os_(table, mapping, mapping.os, "OS", questions),
      pfs_(table, mapping, mapping.pfs, "PFS", questions) {
    if (!mapping.pdL1Scale && pdL1MayBeFractions()) {
        questions.push_back(
            {Topic::PdL1Scale,
             std::format("PD-L1: no value of {} is above 1, so say whether 0.5 means 0.5% or 50%", mapping.pdL1)});
    }
    if (mapping.trialInIds && !trial_ && mapping.trial.value.empty()) {
        questions.push_back({Topic::Trial, "Name the trial that is to stand before each id"});
    }
}

bool PatientReader::pdL1MayBeFractions() const {
    bool aboveZero = false;
    for (std::size_t row = 0; row < table_.rowCount(); ++row) {
        const std::optional<double> number =
            isTotalRow(table_, row, mapping_.patient) ? std::nullopt : parseNumber(text(row, pdL1_));
        if (number > 1) {
            return false;
        }
        aboveZero = aboveZero || number > 0;
    }
    return aboveZero;
}

std::string PatientReader::text(std::size_t row, Column column, const std::string& otherwise) const {
    return column && !isMissingMark(table_.cell(row, *column)) ? table_.cell(row, *column) : otherwise;
}

std::string PatientReader::id(std::size_t row, const std::string& trial) const {
    if (!patient_) {
        const std::string table = table_.path().stem().string() + (table_.sheet().empty() ? "" : "-" + table_.sheet());
        return std::format("{}{}-{}", trial.empty() ? "" : trial + "-", table, row + 1);
    }
    std::string id = mapping_.standard ? table_.cell(row, *patient_) : text(row, patient_);
    if (id.empty() && mapping_.standard) {
        throw InputError("{}: {} is empty", table_.place(row), mapping_.patient);
    }
    if (id.empty() || !mapping_.trialInIds || (trial.empty() && !trial_)) {
        return id;
    }
    if (trial.empty()) {
        throw InputError("{}: {} is empty, so it cannot stand before the id", table_.place(row), mapping_.trial.column);
    }
    return std::format("{}-{}", trial, id);
}

ReportedPdL1 PatientReader::pdL1(std::size_t row) const {
    const std::string cell = text(row, pdL1_);
    ReportedPdL1 value = parsePdL1(cell);
    if (const DateReadings date = value.percent ? DateReadings() : parseDate(value.category);
        date.dayFirst || date.monthFirst) {
        throw InputError(
            "{}: {} is the date {}. A spreadsheet turns a range such as 5-10 into one; format the column as text, and "
            "type it again",
            table_.place(row), mapping_.pdL1, cell);
    }
    if (value.percent && mapping_.pdL1Scale == PdL1Scale::Fraction && !cell.ends_with('%')) {
        // Rounded, or 0.29 would be 28.999999999999996.
        value = ReportedPdL1::ofPercent(std::round(*value.percent * 1e10) / 1e8);
    }
    if (value.percent && (*value.percent < 0 || *value.percent > 100)) {
        throw InputError("{}: {} is {}, but PD-L1 must be from 0 to 100%", table_.place(row), mapping_.pdL1, cell);
    }
    return value;
}

Patient PatientReader::patient(std::size_t row) const {
    Patient patient{.arm = text(row, arm_, mapping_.arm.value), .trial = text(row, trial_, mapping_.trial.value)};
    patient.id = id(row, patient.trial);
    if (patient.id.empty()) {
        return patient;
    }
    if (const std::string role = text(row, role_, mapping_.role.value); !role.empty()) {
        patient.role = roleNamed(role);
        if (!patient.role) {
            throw InputError("{}: the role is \"{}\", but must be one of train, cutoff, test", table_.place(row), role);
        }
    }
    if (const std::string response = text(row, response_); !response.empty()) {
        const std::optional<std::string> known = parseResponse(response);
        if (!known) {
            throw InputError("{}: {} is \"{}\", but must be one of CR, PR, SD, PD, NE", table_.place(row),
                             mapping_.response, response);
        }
        patient.response = *known;
    }
    patient.os = os_.read(row);
    patient.pfs = pfs_.read(row);
    patient.pdL1 = pdL1(row);
    return patient;
}

std::optional<CohortSlide> PatientReader::slide(std::size_t row) const {
    std::string name = text(row, slide_);
    if (name.empty()) {
        if (mapping_.standard) {
            throw InputError("{}: {} is empty", table_.place(row), mapping_.slide);
        }
        return std::nullopt;
    }
    std::ranges::replace(name, '\\', '/');
    const std::string stain = text(row, stain_, mapping_.stain.value);
    const std::optional<std::string> knownStain = parseStain(stain);
    if (!knownStain && mapping_.standard) {
        throw InputError("{}: the stain is \"{}\", but must be one of H&E, HE, IHC", table_.place(row), stain);
    }
    CohortSlide slide{
        .path = (table_.folder() / name).lexically_normal(), .stain = knownStain.value_or(stain), .name = name};
    if (const std::optional<double> mpp = mpp_ ? table_.number(row, *mpp_) : std::nullopt) {
        if (*mpp <= 0) {
            throw InputError("{}: {} is {}, but a pixel size must be above 0", table_.place(row), mapping_.mpp, *mpp);
        }
        slide.mpp = MicronsPerPixel{*mpp};
    }
    return slide;
}

std::vector<std::string> PatientReader::missingFrom(const CohortPatient& patient) const {
    std::vector<std::string> missing;
    for (const auto& [lacks, name] : {std::pair(os_.isReady() && !patient.os, "OS"),
                                      {pfs_.isReady() && !patient.pfs, "PFS"},
                                      {response_ && patient.response.empty(), "response"},
                                      {pdL1_ && patient.pdL1.category.empty(), "PD-L1"},
                                      {trial_ && patient.trial.empty(), "trial"},
                                      {arm_ && patient.arm.empty(), "arm"},
                                      {role_ && !patient.role, "role"},
                                      {slide_ && patient.slides.empty(), "slide"}}) {
        if (lacks) {
            missing.emplace_back(name);
        }
    }
    return missing;
}

}  // namespace immunoslide
