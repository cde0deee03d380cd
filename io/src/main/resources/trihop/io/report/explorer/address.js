// What the page shows is kept after the # of its address, so links, reloading and the back button need no more code.
const DEFAULTS = { network: "", gene: "", partner: "", method: "l3", top: "20" };

export const address = {
  read: () => ({ ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) }),

  /** A link to the present view with these changes. */
  link(changes) {
    const entries = Object.entries({ ...address.read(), ...changes });
    return `#${new URLSearchParams(entries.filter(([name, value]) => value !== DEFAULTS[name]))}`;
  },

  ofGene: ({ protein }) => address.link({ gene: protein, partner: "" }),

  ofPartner: ({ protein }) => address.link({ partner: protein }),

  /** Going to the present view again repeats what failed in it. */
  go(link) {
    if (link === address.link({})) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.hash = link;
  },
};
