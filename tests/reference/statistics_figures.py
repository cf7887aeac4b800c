"""Writes statistics_figures.json, the reference figures of the analysis tests, in the shape of our JSON output.

Usage: python statistics_figures.py COHORTS_FOLDER
Needs lifelines, scipy and statsmodels, and Rscript with the survival package on the PATH.
"""

import itertools
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from lifelines import CoxPHFitter, KaplanMeierFitter
from lifelines.statistics import multivariate_logrank_test
from lifelines.utils import restricted_mean_survival_time
from scipy import stats
from statsmodels.duration.survfunc import survdiff
from statsmodels.stats.inter_rater import cohens_kappa, fleiss_kappa

Figures = dict[str, Any]
Z95 = float(stats.norm.ppf(0.975))


def in_r(frame: pd.DataFrame, code: str) -> list[float]:
    """The numbers that `code` gives for the data frame `d`."""
    script = f"library(survival); d <- read.csv('stdin'); cat(format({{{code}}}, digits = 15))"
    run = subprocess.run(["Rscript", "-e", script], input=frame.to_csv(), capture_output=True, text=True, check=True)
    return [float(word) for word in run.stdout.split()]


def normal(key: str, value: float, error: float) -> Figures:
    return {key: value, f"{key}_ci": [value - Z95 * error, value + Z95 * error]}


def exact(key: str, count: int, total: int) -> Figures:
    return {key: count / total, f"{key}_ci": list(stats.binomtest(count, total).proportion_ci())}


def ratio(fit: CoxPHFitter, *terms: str) -> Figures:
    value = fit.params_[list(terms)].sum()
    error = np.sqrt(fit.variance_matrix_.loc[list(terms), list(terms)].to_numpy().sum())
    interval = np.exp([value - Z95 * error, value + Z95 * error])
    return {"hr": np.exp(value), "ci": list(interval), "p": 2 * stats.norm.sf(abs(value / error))}


def cox(frame: pd.DataFrame, terms: list[str], strata: list[str]) -> tuple[CoxPHFitter, Figures]:
    rows = frame[["t", "e", *terms, *strata]].dropna()
    options = {"precision": 1e-12, "r_precision": 1e-16}
    fit = CoxPHFitter().fit(rows, "t", "e", strata=strata or None, fit_options=options)
    # Rounded, so that patients with the same values have exactly the same risk.
    risks = (rows[terms] @ fit.params_[terms]).round(10)
    formula = " + ".join(["risk"] + [f"strata({name})" for name in strata])
    code = f"c <- concordance(Surv(t, e) ~ {formula}, d, reverse = TRUE); c(c$concordance, sqrt(c$var))"
    index, error = in_r(rows.assign(risk=risks), code)
    test = fit.log_likelihood_ratio_test()
    figures = {"n": len(rows), "likelihood_ratio": {"chi_squared": test.test_statistic, "p": test.p_value}}
    return fit, figures | normal("c_index", index, error)


def interaction_test(full: CoxPHFitter, additive: CoxPHFitter) -> Figures:
    gain = 2 * (full.log_likelihood_ - additive.log_likelihood_)
    freedom = len(full.params_) - len(additive.params_)
    return {"chi_squared": gain, "df": freedom, "p": stats.chi2.sf(gain, freedom)}


def curve(rows: pd.DataFrame, times: list[float], horizon: float) -> tuple[Figures, float]:
    """A group's figures, and the standard error of its restricted mean."""
    fit = KaplanMeierFitter().fit(rows.t, rows.e)
    (error,) = in_r(rows, f"summary(survfit(Surv(t, e) ~ 1, d), rmean = {horizon})$table['se(rmean)']")
    survival = [
        {"at_risk": int((rows.t >= t).sum()), "survival": fit.predict(t)}
        | {"survival_ci": list(fit.confidence_interval_.loc[:t].iloc[-1])}
        for t in times
    ]
    mean = restricted_mean_survival_time(fit, horizon)
    return {"n": len(rows), "median": fit.median_survival_time_, "survival_at": survival} | normal(
        "rmst", mean, error
    ), error


def two_arms(oak: pd.DataFrame, times: list[float], horizon: float) -> Figures:
    arms = [rows for _, rows in oak.groupby("TRT01P")]
    (control, control_error), (treated, treated_error) = (curve(rows, times, horizon) for rows in arms)
    difference, error = treated["rmst"] - control["rmst"], float(np.hypot(control_error, treated_error))
    treated |= normal("rmst_difference", difference, error)
    treated["rmst_difference_p"] = 2 * stats.norm.sf(abs(difference / error))
    counts = [[int(rows.responds.sum()), int((rows.responds == 0).sum())] for rows in arms]
    for figures, (yes, no) in zip([control, treated], counts, strict=True):
        figures |= exact("orr", yes, yes + no)
    return {
        "groups": [control, treated],
        "all": curve(oak, times, horizon)[0],
        "logrank_p": multivariate_logrank_test(oak.t, oak.TRT01P, oak.e).p_value,
        "hazard_ratios": [ratio(cox(oak, ["arm"], [])[0], "arm")],
        "response_p": stats.fisher_exact(counts).pvalue,
    }


def oak_figures(folder: Path) -> Figures:
    oak = pd.read_csv(folder / "immunotherapy/OAK_Clinical_Data.csv", na_values=".")
    oak = oak.assign(
        t=oak.OS,
        e=1 - oak["OS.CNSR"],
        arm=(oak.TRT01P == "MPDL3280A").astype(int),
        male=(oak.SEX == "M").astype(int),
        squamous=(oak.HIST == "SQUAMOUS").astype(int),
        responds=oak.BCOR.isin(["CR", "PR"]).astype(int).where(oak.BCOR.notna()),
    )
    fit, adjusted = cox(oak, ["arm", "BAGE", "male", "btmb"], ["HIST", "ECOGGR"])
    adjusted["terms"] = [{}, ratio(fit, "arm"), ratio(fit, "BAGE"), {}, ratio(fit, "male"), ratio(fit, "btmb")]
    chi_squared, p = survdiff(oak.t, oak.e, oak.arm, strata=2 * oak.squamous + oak.ECOGGR)
    adjusted["stratified_logrank"] = {"chi_squared": chi_squared, "p": p}

    scored = oak.dropna(subset="btmb")
    scored = scored.assign(mid=scored.btmb.between(10, 15).astype(int), high=(scored.btmb >= 16).astype(int))
    scored = scored.assign(**{f"arm_{name}": scored.arm * scored[name] for name in ["mid", "high", "btmb"]})
    fit, by_group = cox(scored, ["arm", "mid", "high", "BAGE", "arm_mid", "arm_high"], [])
    by_group["interaction"] = interaction_test(fit, cox(scored, ["arm", "mid", "high", "BAGE"], [])[0]) | {
        "treatment_effects": [ratio(fit, "arm"), ratio(fit, "arm", "arm_mid"), ratio(fit, "arm", "arm_high")]
    }
    fit, by_number = cox(scored, ["arm", "btmb", "arm_btmb"], [])
    by_number["terms"] = [{}, *(ratio(fit, term) for term in ["arm", "btmb", "arm_btmb"])]
    by_number["interaction"] = interaction_test(fit, cox(scored, ["arm", "btmb"], [])[0])

    crossed = oak.TRT01P + oak.HIST
    at_risk = oak[oak.t >= 6]
    return {
        "arms": two_arms(oak, [12, 18], 24),
        "landmark": two_arms(at_risk.assign(t=at_risk.t - 6), [6], 12),
        "adjusted": {"cox": adjusted},
        "interaction": {"cox": by_group},
        "numeric_interaction": {"cox": by_number},
        "crossed": {
            "logrank_p": multivariate_logrank_test(oak.t, crossed, oak.e).p_value,
            "response_p": in_r(oak, "fisher.test(paste(d$arm, d$HIST), d$responds, workspace = 1e7)$p.value")[0],
        },
    }


def tied_figures(folder: Path) -> Figures:
    """Times in whole days, and a Karnofsky score that many share."""
    veteran = pd.read_csv(folder / "classic/veteran.csv").rename(columns={"time": "t", "status": "e"})
    veteran["old"] = (veteran.age >= veteran.age.median()).astype(int)
    fit, figures = cox(veteran, ["old", "karno"], ["celltype"])
    return {"tied": {"cox": figures | {"terms": [{}, ratio(fit, "old"), ratio(fit, "karno")]}}}


def measures(reference: pd.Series, other: pd.Series) -> Figures:
    covariance = np.cov(reference, other, bias=True)
    calls = (reference >= 25) == (other >= 25)
    return {
        "n": len(reference),
        "lin": 2 * covariance[0, 1] / (covariance.trace() + (reference.mean() - other.mean()) ** 2),
        "pearson": stats.pearsonr(reference, other).statistic,
        "mae": (reference - other).abs().mean(),
        "opa": calls.mean(),
    }


def comparison(reference: pd.Series, other: pd.Series) -> Figures:
    table = pd.crosstab(reference >= 25, other >= 25).to_numpy()
    kappa = cohens_kappa(table)
    difference = other - reference
    return (
        measures(reference, other)
        | exact("opa", int(table.trace()), int(table.sum()))
        | exact("npa", int(table[0, 0]), int(table[0].sum()))
        | exact("ppa", int(table[1, 1]), int(table[1].sum()))
        | {"kappa": kappa.kappa, "kappa_ci": [kappa.kappa_low, min(1, kappa.kappa_upp)], "bias": difference.mean()}
        | {"bias_ci": list(stats.ttest_1samp(difference, 0).confidence_interval())}
        | {"limits_of_agreement": [difference.mean() + side * 1.96 * difference.std() for side in (-1, 1)]}
    )


def msk_figures(folder: Path) -> Figures:
    msk = pd.read_csv(folder / "immunotherapy/lung_msk_mind_2020_clinical_data.tsv", sep="\t")
    both = msk.dropna(subset=["Clinically reported PD-L1 score", "JS PD-L1 score"])
    aged = msk.dropna(subset=["Clinically reported PD-L1 score", "Age"])
    pdl1 = aged["Clinically reported PD-L1 score"]
    category = np.digitize(pdl1, [1, 25, 50])
    lowest = aged.Age[category == 0]
    association: Figures = {
        f"spearman_{name}": dict(zip(["rho", "p"], stats.spearmanr(aged.Age, values), strict=True))
        for name, values in [("category", category), ("percent", pdl1)]
    }
    association["categories"] = [
        {"n": len(ages), "median": ages.median(), "quartiles": list(ages.quantile([0.25, 0.75]))}
        for _, ages in aged.Age.groupby(category)
    ]
    return {
        "msk_readers": {"pairs": [comparison(both["Clinically reported PD-L1 score"], both["JS PD-L1 score"])]},
        "association": {"associations": [association]},
        "density": list(stats.gaussian_kde(lowest)(np.linspace(lowest.min(), lowest.max(), 5))),
    }


def panel_figures() -> Figures:
    """Three readers and a model, whose scores the test makes by the same rule."""
    panel = pd.DataFrame(
        [
            [min(100, case * 37 % 90 + case * (3 + 4 * rater) % (7 + 9 * rater)) for rater in range(4)]
            for case in range(60)
        ]
    )
    readers = [0, 1, 2]
    variability = sum((panel[a] - panel[b]).abs() for a, b in itertools.combinations(readers, 2)) / 3
    medians = [panel.drop(columns=rater).median(axis=1) for rater in panel]
    kept = variability <= 8

    def fleiss(scores: pd.DataFrame) -> float:
        return float(fleiss_kappa(np.column_stack([(scores >= 25).sum(axis=1), (scores < 25).sum(axis=1)])))

    return {
        "panel": {
            "against_median": [comparison(medians[rater], panel[rater]) for rater in panel],
            "fleiss_kappa": fleiss(panel),
            "fleiss_kappa_readers": fleiss(panel[readers]),
            "mean_variability": np.mean(variability),
        },
        "panel_at_8": {
            "share": np.mean(kept),
            "against_median": [measures(medians[rater][kept], panel[rater][kept]) for rater in panel],
        },
    }


def main() -> None:
    folder = Path(sys.argv[1])
    figures = oak_figures(folder) | tied_figures(folder) | msk_figures(folder) | panel_figures()
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: float(f"{float(text):.9g}"))
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(case)}" for name, case in rounded.items())
    Path(__file__).with_suffix(".json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main()
