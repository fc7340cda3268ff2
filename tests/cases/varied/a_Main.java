import java.io.*;
import java.util.*;

public class Main {
	static int N;
	static int[][] map;
	static int[] dx = {0,1,0,-1};   //토네이도의 x 이동 방향
	static int[] dy = {-1,0,1,0};   //토네이도의 y 이동 방향
	static int[] dc = {1,1,2,2};   //각 방향으로 이동하는 횟수
	static int[][] dsx = {{-1,1,-2,-1,1,2,-1,1,0}, {-1,-1,0,0,0,0,1,1,2},
			{1,-1,2,1,-1,-2,1,-1,0}, {1,1,0,0,0,0,-1,-1,-2}};
	static int[][] dsy = {{1,1,0,0,0,0,-1,-1,-2}, {-1,1,-2,-1,1,2,-1,1,0},
			{-1,-1,0,0,0,0,1,1,2}, {1,-1,2,1,-1,-2,1,-1,0}};
	static int[] sandRatio = {1,1,2,7,7,2,10,10,5};

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		N = Integer.parseInt(br.readLine().trim());
		map = new int[N][N];
		for(int r=0; r<N; r++) {
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			for(int c=0; c<N; c++) {
				map[r][c] = Integer.parseInt(st.nextToken());
			}
		}
		int res = calcOutSand(N/2, N/2);
		bw.write(String.valueOf(res));
		bw.flush();
		bw.close();
	}

	static int calcOutSand(int curX, int curY) {
		int totalOut = 0;
		while(true) {
			for(int d=0; d<4; d++) {
				for(int m=0; m<dc[d]; m++) {
					int nextX = curX + dx[d];
					int nextY = curY + dy[d];
					if(nextX<0 || nextY<0 || nextX>=N || nextY>=N) return totalOut;

					int sand = map[nextX][nextY];
					map[nextX][nextY] = 0;
					int spreadTotal = 0;

					for(int s=0; s<9; s++) {
						int sandX = nextX + dsx[d][s];
						int sandY = nextY + dsy[d][s];
						int amount = (sand * sandRatio[s]) / 100;
						if(sandX<0 || sandX>=N || sandY<0 || sandY>=N) {
							totalOut += amount;
						} else {
							map[sandX][sandY] += amount;
						}
						spreadTotal += amount;
					}

					//알파
					int alphaX = nextX + dx[d];
					int alphaY = nextY + dy[d];
					int alpha = sand - spreadTotal;
					if(alphaX<0 || alphaX>=N || alphaY<0 || alphaY>=N) totalOut += alpha;
					else map[alphaX][alphaY] += alpha;

					curX = nextX;
					curY = nextY;
				}
			}
			for(int i=0; i<4; i++) dc[i] += 2;
		}
	}
}
