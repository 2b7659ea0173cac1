// Which language a user's codes ask for, by the rules of `text::codesForAny()`, which has not loaded yet.

/** A code's language and then its script or region, in lower case. */
function tagsOf(code: string): string[] {
  return code
    .toLowerCase()
    .replace(/[.@].*/, "")
    .split(/[-_]/);
}

/** Whether a code is Chinese in the traditional script, by name or by the custom of its region. */
function isTraditional(code: string): boolean {
  const [language, ...details] = tagsOf(code);
  const names = details.includes("hans") ? ["hant"] : ["hant", "tw", "hk", "mo"];
  return language === "zh" && names.some((name) => details.includes(name));
}

/** The closest offer for the first code that has one. A plain `zh` keeps the script of the Chinese before it. */
export function firstSuited<Offer extends { code: string }>(
  wanted: readonly string[],
  offers: readonly Offer[],
): Offer | undefined {
  const regionOf = ({ code }: Offer) => tagsOf(code)[1];
  return wanted
    .map((asked, index) => {
      const [language, ...details] = tagsOf(asked);
      const inherits = language === "zh" && details.length === 0;
      const traditional = (inherits ? wanted.slice(0, index) : [asked]).some(isTraditional);
      const family = offers.filter(
        ({ code }) => tagsOf(code)[0] === language && isTraditional(code) === traditional,
      );
      return (
        family.find((each) => details.includes(regionOf(each) ?? "")) ??
        family.find((each) => !regionOf(each)) ??
        family.find(() => details.length === 0 || language === "zh")
      );
    })
    .find(Boolean);
}
