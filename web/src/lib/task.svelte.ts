/** Work that a button starts: whether it is under way, and why it last failed. */
export class Task {
  isBusy = $state(false);
  problem = $state("");

  async run(work: () => unknown): Promise<void> {
    [this.isBusy, this.problem] = [true, ""];
    try {
      await work();
    } catch (error) {
      this.problem = (error as Error).message;
    }
    this.isBusy = false;
  }
}
