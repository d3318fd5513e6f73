// The WebSocket to the demo. It reconnects by itself.

const RETRY_MS = 1000;

/** Returns a function that sends a deed and resolves to what was wrong with it, if anything. */
export function connect({ onNews, onOnline }) {
  const unanswered = [];
  let socket;

  function open() {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => onOnline(true);
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      onNews(news);
      if ("answer" in news) unanswered.shift()(news.answer);
    };
    socket.onclose = () => {
      onOnline(false);
      for (const resolve of unanswered.splice(0)) resolve("The demo is not running.");
      setTimeout(open, RETRY_MS);
    };
  }

  open();
  return (deed) =>
    new Promise((resolve) => {
      unanswered.push(resolve);
      const send = () => socket.send(JSON.stringify(deed));
      if (socket.readyState === WebSocket.OPEN) send();
      else socket.addEventListener("open", send);
    });
}
