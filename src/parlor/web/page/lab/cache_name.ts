/** The cache that holds the lab's files. It exists only once the lab has been opened. */
export const labCache = "parlor-lab";
