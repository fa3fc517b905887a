/** Hears how far work on the whole database has got. It may throw, to stop the work. */
export type Progress = (done: number, total: number) => void;
