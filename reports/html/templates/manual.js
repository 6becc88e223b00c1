const search = document.querySelector("#index input");
search.parentElement.hidden = false;
search.addEventListener("input", () => {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const item of document.querySelectorAll(".family li")) {
    const text = `${item.textContent} ${item.closest(".family").firstElementChild.textContent}`.toLowerCase();
    item.hidden = !words.every((word) => text.includes(word));
  }
});
