/** A set can have thousands of cards, so a picture is fetched only when it is about to be seen. */
export const whenNear = (arrive: () => void) => (element: HTMLElement) => {
  const observer = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && arrive(), {
    rootMargin: "200% 0px",
  });
  observer.observe(element);
  return () => observer.disconnect();
};
