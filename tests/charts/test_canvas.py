import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.charts import SERIES, draw


def line(axes):
    axes.plot([1, 2, 3], [3, 1, 2], **SERIES[0])
    axes.set_title("A name such as $\\nonsense{$ stays text")


def test_a_chart_is_a_png_that_carries_its_alt_text():
    chart = draw("Three points.", line, line)
    image = Image.open(io.BytesIO(chart.png))
    assert (image.format, image.size, image.info["Description"]) == ("PNG", (960, 1280), "Three points.")


def test_threads_draw_the_same_picture():
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(lambda _: draw("Three points.", line), range(3)))) == 1


def test_matplotlib_loads_on_first_use_and_pyplot_never():
    script = (
        "import sys, bot.charts.odds; assert 'matplotlib' not in sys.modules;"
        "bot.charts.draw('Empty.', id); assert 'matplotlib.pyplot' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
